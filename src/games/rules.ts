import type { Game } from '../core/game.ts';
import { aquarius } from './aquarius/rules/index.ts';
import { powerGrid } from './power-grid/rules/index.ts';

export const GAMES: readonly Game[] = [aquarius, powerGrid];
