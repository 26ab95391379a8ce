import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import type { AnyMove } from '../../core/game.ts';
import type { Lesson } from '../../core/lesson.ts';
import { LessonRun } from '../../core/lesson-run.ts';
import { at } from '../../core/lists.ts';
import { forgetTabValues } from '../kit/use-tab-value.ts';
import { type Course, markDone } from './course.ts';

export type Playing = ReturnType<typeof useLesson>;

/** Plays a lesson, with the rivals' turns at a pace that can be followed. */
export function useLesson(course: Course, lesson: Lesson) {
  const { ui } = course;
  const [run] = useState(() => {
    // A table keeps its drafts across a reload, but a lesson then starts again.
    forgetTabValues();
    return new LessonRun(ui.game, lesson);
  });
  const [arrival] = useState(run.history.length);
  const [suggestion, suggest] = useState<AnyMove[]>();
  const [, redraw] = useReducer((count) => count + 1, 0);
  const last = at(run.history, run.history.length - 1);

  function change(deed: () => void): void {
    deed();
    if (run.stage === 'done') markDone(course, lesson);
    // An empty suggestion clears the draft that missed, so that each try starts from the same board.
    suggest(run.misses.length > 0 ? [] : undefined);
    redraw();
  }
  const advance = () => change(() => run.advance());

  const reply = useEffectEvent(advance);
  const replying = run.stage === 'replies';
  useEffect(() => {
    if (!replying) return;
    const timer = setTimeout(reply, ui.pause(last.events));
    return () => clearTimeout(timer);
  }, [replying, ui, last]);

  return {
    run,
    last,
    /** Whether the last move was seen to happen. */
    witnessed: run.history.length > arrival,
    suggestion,
    solutionShown: !!suggestion?.length,
    showSolution: () => suggest(run.solution()),
    play: (...moves: AnyMove[]) => change(() => run.attempt(moves)),
    order: (order: object | null) => change(() => run.setOrder(order)),
    advance,
  };
}
