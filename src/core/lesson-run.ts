import type { AnyMove, Game, GameTypes } from './game.ts';
import { LEARNER, type Lesson, type Pattern, type Step } from './lesson.ts';
import { fits, missOf, solve } from './lesson-goal.ts';
import { at } from './lists.ts';
import { type Match, replay } from './match.ts';
import { tryMoves, tryPlan } from './plan.ts';
import { Problem } from './problem.ts';
import { Sight, updateFor } from './sight.ts';

type Event = GameTypes['event'];

/** What a lesson waits for: the learner's try, their reading of the praise, or a rival's turn. */
export type Stage = 'task' | 'praise' | 'replies' | 'done';

/** One lesson being played. A try that misses its goal is not played, so nothing needs undoing. */
export class LessonRun {
  readonly lesson: Lesson;
  readonly match: Match;
  /** Each turn's events, as the learner may know them. */
  readonly history: { index: number; moves: number; events: Event[] }[] = [];
  sight: Sight;
  stage: Stage = 'task';
  /** The place of the current step, from 0. */
  place = 0;
  /** Why each try at this step has missed. */
  misses: string[] = [];
  /** The learner's standing order. */
  order: object | undefined;
  readonly #game: Game;
  #replies: Pattern[] = [];

  constructor(game: Game, lesson: Lesson) {
    this.#game = game;
    this.lesson = lesson;
    this.match = replay([game], lesson.record, (events, match) => this.#note(events, match));
    this.sight = Sight.of(game, this.match.view(LEARNER));
  }

  get step(): Step {
    return at(this.lesson.steps, this.place);
  }

  solution(): AnyMove[] | undefined {
    return this.stage === 'task' ? solve(this.#game, this.match.state, this.step) : undefined;
  }

  /** The learner's move, or plan. */
  attempt(plan: readonly AnyMove[]): void {
    if (this.stage !== 'task') return;
    try {
      const moves = tryPlan(this.match, plan);
      const miss = missOf(this.#game, this.match.state, this.step, moves);
      if (miss) this.#miss(miss);
      else this.#succeed(moves);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#miss(error.message);
    }
  }

  /** Gives or withdraws a standing order, whose moves are judged like any other try. */
  setOrder(order: object | null): void {
    this.order = order ?? undefined;
    this.#followOrder();
  }

  /** Goes on from the praise, or plays one turn of a rival. */
  advance(): void {
    if (this.stage === 'task' || this.stage === 'done') return;
    if (this.#replies.length > 0) this.#play(tryMoves(this.match, (state) => this.#reply(state)));
    this.#goOn();
  }

  #miss(why: string): void {
    this.misses = [...this.misses, why];
    this.order = undefined;
  }

  #succeed(moves: AnyMove[]): void {
    this.#play(moves);
    this.misses = [];
    this.#replies = [...this.step.replies];
    if (this.step.praise) this.stage = 'praise';
    else this.#goOn();
  }

  #goOn(): void {
    if (this.#replies.length > 0) this.stage = 'replies';
    else if (this.place === this.lesson.steps.length - 1) this.stage = 'done';
    else {
      this.place++;
      this.stage = 'task';
    }
    this.#followOrder();
  }

  #followOrder(): void {
    const { orders } = this.#game;
    if (!this.order || !orders?.stands(this.match.state, LEARNER, this.order)) {
      this.order = undefined;
    } else if (this.stage === 'task') {
      this.attempt([orders.move(this.match.view(LEARNER), LEARNER, this.order)]);
    }
  }

  #reply(state: GameTypes['state']): AnyMove | undefined {
    const wanted = this.#replies.shift();
    if (!wanted) return undefined;
    const move = this.#game
      .legal(state)
      .find((legal) => legal.seat !== LEARNER && fits(legal, wanted));
    if (!move) throw new Error(`In "${this.lesson.id}", no rival can ${JSON.stringify(wanted)}`);
    return move;
  }

  #play(moves: AnyMove[]): void {
    const events: Event[] = [];
    for (const move of moves) {
      events.push(...this.match.play(move).events);
      this.sight = this.sight.after(updateFor(this.#game, this.match.state, move, LEARNER));
    }
    this.#note(events, this.match);
  }

  #note(events: Event[], { game, moves }: Match): void {
    const shared = events.map((event) => game.share(event, LEARNER));
    this.history.push({ index: moves.length, moves: moves.length, events: shared });
  }
}
