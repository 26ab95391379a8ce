import type { Seat } from '../../../core/game.ts';
import type { CardId } from './deck.ts';
import type { Move } from './schemas.ts';

/**
 * Which seats know where each goal and each card in a hand is (AQ-27). Goals and hands change
 * place only in the open, so whoever has seen one follows it until it is played or shuffled.
 */
export class Memory {
  /** By card id or element: a bit for each seat that knows it. */
  readonly #knownTo: Map<string, number>;

  constructor(knownTo = new Map<string, number>()) {
    this.#knownTo = knownTo;
  }

  clone(): Memory {
    return new Memory(new Map(this.#knownTo));
  }

  knows(seat: Seat, secret: string): boolean {
    return ((this.#knownTo.get(secret) ?? 0) & (1 << seat)) !== 0;
  }

  show(seat: Seat, secret: string): void {
    this.#knownTo.set(secret, (this.#knownTo.get(secret) ?? 0) | (1 << seat));
  }

  forget(secret: string): void {
    this.#knownTo.delete(secret);
  }

  /** Each seat looks at its own hand and goal. */
  lookAt(hands: readonly CardId[][], goals: readonly string[]): void {
    for (const [seat, hand] of hands.entries()) for (const card of hand) this.show(seat, card);
    for (const [seat, goal] of goals.slice(0, hands.length).entries()) this.show(seat, goal);
  }
}

/** The cards in hands that even a spectator knows: zapped, and neither played nor shuffled since. */
export function shownCards(log: readonly Move[]): Set<CardId> {
  const shown = new Set<CardId>();
  for (const move of log) {
    if (move.type === 'zap') shown.add(move.target);
    else if (move.type === 'place') shown.delete(move.card);
    else if (move.type === 'shuffle-hands') shown.clear();
  }
  return shown;
}
