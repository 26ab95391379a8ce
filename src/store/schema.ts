/** The tables of the database, as the newest migration leaves them. */
export interface Schema {
  tables: {
    id: string;
    /** When any server should take it up, in ms since 1970; `null` while people decide. */
    due_at: number | null;
    /** How many entries it has, and the time of the last. */
    length: number;
    active_at: number;
  };
  /** A table is its entries in order. The key (table, seq) is the only lock. */
  entries: {
    table_id: string;
    seq: number;
    at: number;
    /** JSON, kept as text so that any database returns it unchanged. */
    body: string;
  };
  /** Who is at a table through one server. The rows of a server that has died expire. */
  presence: {
    table_id: string;
    server: string;
    /** A JSON list. */
    seats: string;
    watching: number;
    expires_at: number;
  };
  /** The reviews that some server is working on. */
  reviewing: {
    table_id: string;
    progress: number;
    expires_at: number;
  };
}
