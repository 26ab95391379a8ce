import * as z from 'zod';
import type { Game } from './game.ts';
import { parse, type Source } from './input.ts';
import { replay } from './match.ts';

/** The seat that a lesson is played from. */
export const LEARNER = 0;

/** More than this would crowd the board off a phone. */
const words = z.string().min(1).max(190);

/** Part of a move, an event or a view; `fits` says how it is compared. */
const pattern = z.record(z.string(), z.json());
export type Pattern = z.output<typeof pattern>;

/** What a try must bring about: one of its events, the learner's view after it, or both. */
const goal = z
  .strictObject({ event: pattern.optional(), view: pattern.optional() })
  .refine(({ event, view }) => event ?? view, 'a goal needs an event or a view');
export type Goal = z.output<typeof goal>;

const step = z.strictObject({
  prompt: words,
  goal,
  solution: z.array(pattern).min(1),
  /** A try that misses the goal is told the first `why` whose `when` it meets, or `otherwise`. */
  misses: z.array(z.strictObject({ when: goal, why: words })).default([]),
  otherwise: words,
  /** Said once the goal is met, and read before play goes on. */
  praise: words.optional(),
  /** The rivals' moves after that: for each, the first legal move that fits. */
  replies: z.array(pattern).default([]),
});
export type Step = z.output<typeof step>;

const lesson = z.strictObject({
  /** Its address, and the name under which browsers remember it as done. */
  id: z.string().regex(/^[a-z0-9-]+$/, 'an id is lower-case letters, digits and hyphens'),
  title: words,
  summary: words,
  /** Paragraphs, read before the first step. */
  intro: z.array(words).min(1),
  record: z.looseObject({}),
  steps: z.array(step).min(1),
  ending: words,
});
export type Lesson = z.output<typeof lesson>;

const LESSON: Source = { name: 'The lesson', code: 'bad-record' };

/** Checks a lesson's form and its record. Only playing it can check that it can be solved. */
export function readLesson(game: Game, value: unknown): Lesson {
  const read = parse(lesson, value, LESSON);
  replay([game], read.record);
  return read;
}
