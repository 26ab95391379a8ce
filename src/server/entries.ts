import * as z from 'zod';
import type { AnyMove } from '../core/game.ts';
import { LEVELS } from '../core/levels.ts';

/** The stored form of a table. Databases in use hold these shapes, so they only ever grow. */

const sitter = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('person'), name: z.string(), tokenHash: z.string() }),
  z.strictObject({ kind: z.literal('bot'), name: z.string(), level: z.enum(LEVELS) }),
  z.strictObject({ kind: z.literal('open') }),
  z.strictObject({ kind: z.literal('closed') }),
]);
export type Sitter = z.output<typeof sitter>;

/** The first entry. With no open seat, the game starts with it. */
export const createdEntry = z.strictObject({
  type: z.literal('created'),
  game: z.string(),
  revision: z.int(),
  options: z.unknown(),
  seed: z.string(),
  hostTokenHash: z.string(),
  seats: z.array(sitter),
  previous: z.string().nullable(),
  hints: z.boolean().default(false),
});
export type CreatedEntry = z.output<typeof createdEntry>;

const moves = z.array(z.custom<AnyMove>());

const review = z.strictObject({
  measure: z.enum(['chance', 'score']),
  points: z.array(z.strictObject({ index: z.int(), values: z.array(z.number()) })),
  mistakes: z.array(
    z.strictObject({
      index: z.int(),
      seat: z.int(),
      loss: z.number(),
      played: moves,
      better: moves,
      reason: z.string(),
    }),
  ),
});

export const laterEntry = z.discriminatedUnion('type', [
  /** A friend takes an open seat. If it was the last, the game starts. */
  z.strictObject({ type: z.literal('joined'), seat: z.int(), sitter }),
  /** The host changes a seat that no person holds. */
  z.strictObject({ type: z.literal('seat-set'), seat: z.int(), sitter }),
  /** The host starts the game. Seats that are open or closed drop out. */
  z.strictObject({ type: z.literal('started') }),
  /** `forced` marks a move that the table made, since open facts left the seat no other. */
  z.strictObject({
    type: z.literal('moved'),
    move: z.unknown(),
    forced: z.literal(true).optional(),
  }),
  /** Several moves of one turn. */
  z.strictObject({ type: z.literal('planned'), moves: z.array(z.unknown()) }),
  /** A seat's standing order, or `null` to withdraw it. No other seat ever hears of it. */
  z.strictObject({ type: z.literal('ordered'), seat: z.int(), order: z.unknown() }),
  /** The seat to act has been given a hint. */
  z.strictObject({ type: z.literal('hinted'), seat: z.int() }),
  z.strictObject({ type: z.literal('reviewed'), review }),
  z.strictObject({ type: z.literal('rematch'), table: z.string() }),
]);
export type Entry = z.output<typeof laterEntry>;
