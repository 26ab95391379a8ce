import type { ChatLine } from '../api/answers.ts';
import type { EntryOf, Sitter } from './entries.ts';

/** How many lines back a page that opens the table can read. */
const KEPT_LINES = 200;
/** Stands for the token of a host who speaks without a seat. */
export const HOST = 'host';

/** A table's chat. A line stays its speaker's when seats are numbered afresh or change hands. */
export class Chat {
  count = 0;
  readonly #lines: (Omit<ChatLine, 'mine'> & { speaker: string })[] = [];

  add({ seat, text }: EntryOf<'said'>, seats: readonly Sitter[], at: number): void {
    const sitter = seats[seat ?? -1];
    const { name, tokenHash } =
      sitter?.kind === 'person' ? sitter : { name: 'The host', tokenHash: HOST };
    this.#lines.push({ number: ++this.count, name, text, at, speaker: tokenHash });
    if (this.#lines.length > KEPT_LINES) this.#lines.shift();
  }

  /** The `latest` lines, for whoever holds these tokens. */
  lines(tokenHashes: readonly string[], latest = KEPT_LINES): ChatLine[] {
    return this.#lines.slice(-latest).map(({ number, name, text, at, speaker }) => {
      return { number, name, text, at, mine: tokenHashes.includes(speaker) };
    });
  }
}
