import * as z from 'zod';
import { LEVELS } from '../core/levels.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

const name = z
  .string()
  .trim()
  .min(1, 'a name cannot be empty')
  .max(MAX_NAME_LENGTH, `a name has at most ${MAX_NAME_LENGTH} characters`)
  .regex(/^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u, 'a name cannot hold control characters');

const token = z.string().regex(/^[\w-]{32,128}$/, 'a token is 32 to 128 letters, digits, _ or -');

const bot = z.strictObject({ bot: z.enum(LEVELS), name: name.optional() });
const open = z.strictObject({ open: z.literal(true) });
const closed = z.strictObject({ closed: z.literal(true) });

export const createRequest = z.strictObject({
  game: z.string(),
  options: z.unknown().optional(),
  hints: z.boolean().optional(),
  seats: z.array(
    z.union([z.strictObject({ name }), bot, open], {
      error: 'expected {"name":"Ada"}, {"bot":"easy"} or {"open":true}',
    }),
  ),
});
export type CreateRequest = z.output<typeof createRequest>;

/** A client that brings its own token can safely ask again after a lost answer. */
export const joinRequest = z.strictObject({ name, token: token.optional() });
export type JoinRequest = z.output<typeof joinRequest>;

export const seatRequest = z.union([bot, open, closed], {
  error: 'expected {"bot":"easy"}, {"open":true} or {"closed":true}',
});
export type SeatRequest = z.output<typeof seatRequest>;

export const moveRequest = z.strictObject({ index: z.int().min(0), move: z.unknown() });

export const planRequest = z.strictObject({
  index: z.int().min(0),
  moves: z.array(z.unknown()).min(1),
});

export const orderRequest = z.strictObject({ order: z.unknown() });

/** The one message that a page sends on its socket: whose eyes it wants to see through. */
export const listenMessage = z.strictObject({
  type: z.literal('listen'),
  tokens: z.array(z.string().max(128)).max(16).default([]),
});
export type ListenMessage = z.output<typeof listenMessage>;
