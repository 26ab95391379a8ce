/** The tables of the database, as the newest migration leaves them. */
export interface Schema {
  tables: {
    id: string;
    /** When the server next has something to do here, in ms since 1970; `null` while people decide. */
    due_at: number | null;
  };
  /** A table is its entries in order. The key (table, seq) is the only lock. */
  entries: {
    table_id: string;
    seq: number;
    at: number;
    /** JSON, kept as text so that any database returns it unchanged. */
    body: string;
  };
}
