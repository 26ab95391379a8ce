export interface Append {
  table: string;
  /** The number of entries that the writer has seen. */
  seq: number;
  /** `null` ends the log of a table that is pruned. */
  entry: object | null;
  /** When it was made, in ms since 1970; now, if left out. Clocks run from it. */
  at?: number;
  dueAt: number | null;
}

/** What takes a store's entries to the disk. */
export interface Writer {
  /** Resolves once the entry is on disk, or with `false` if its `seq` is taken. */
  append(append: Append): Promise<boolean>;
  /** Waits for the appends that are under way. */
  close(): Promise<void>;
}
