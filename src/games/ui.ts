import type { GameBox } from '../web/kit/game-ui.ts';
import { box as aquarius } from './aquarius/ui/box.tsx';
import { box as hyperburg } from './hyperburg/ui/box.tsx';
import { box as powerGrid } from './power-grid/ui/box.tsx';

export const BOXES: readonly GameBox[] = [aquarius, hyperburg, powerGrid];

export function findBox(id: string): GameBox | undefined {
  return BOXES.find((box) => box.id === id);
}
