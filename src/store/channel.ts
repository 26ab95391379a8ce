/** What has changed at a table. */
export const TOPICS = ['entries', 'presence'] as const;
export type Topic = (typeof TOPICS)[number];

/**
 * How a server tells the others where to look. Word may be lost or late, so it never carries the
 * news itself, and whoever listens also polls.
 */
export interface Channel {
  send(topic: Topic, table: string): void;
  /** Gives the function that stops the listening. */
  listen(topic: Topic, hear: (tables: string[]) => void): () => void;
  close(): Promise<void>;
}

/** For SQLite, which has one server. */
export const SILENT: Channel = { send() {}, listen: () => () => {}, close: async () => {} };
