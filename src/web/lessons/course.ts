import type { Lesson } from '../../core/lesson.ts';
import type { GameBox, GameUi } from '../kit/game-ui.ts';
import { myLessons } from '../storage.ts';

/** A game with its lessons. */
export interface Course {
  box: GameBox;
  ui: GameUi;
  lessons: Lesson[];
}

const nameOf = ({ box }: Course, lesson: Lesson) => `${box.id}/${lesson.id}`;

export const lessonPath = (course: Course, lesson: Lesson): string =>
  `/learn/${nameOf(course, lesson)}`;

export const isDone = (course: Course, lesson: Lesson): boolean =>
  myLessons.get()?.includes(nameOf(course, lesson)) ?? false;

export function markDone(course: Course, lesson: Lesson): void {
  if (!isDone(course, lesson)) myLessons.set([...(myLessons.get() ?? []), nameOf(course, lesson)]);
}
