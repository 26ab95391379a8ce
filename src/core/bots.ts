import type { AnyMove, GameTypes, Seat } from './game.ts';
import type { Level } from './levels.ts';
import type { GameRecord } from './record.ts';
import type { Review } from './review.ts';

/** A decision, as the seat to act sees it. */
export interface Question {
  game: string;
  view: GameTypes['view'];
}

export interface Hint {
  moves: AnyMove[];
  reason: string;
}

/** The turns of a finished game that start from one index up to another, and whose mistakes are wanted. */
export interface Stretch {
  record: GameRecord;
  from: number;
  to: number;
  seats: Seat[];
}

/** What a server asks of the bots. All but `standIn` think off its thread, and may fail. */
export interface Bots {
  plan(question: Question & { level: Level }): Promise<AnyMove[]>;
  hint(question: Question): Promise<Hint>;
  review(stretch: Stretch): Promise<Review>;
  /** `easy`, at once. */
  standIn(question: Question): AnyMove[];
}
