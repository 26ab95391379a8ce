import type { Game } from '../core/game.ts';
import { aquarius } from './aquarius/rules/index.ts';
import { hyperburg } from './hyperburg/rules/index.ts';
import { powerGrid } from './power-grid/rules/index.ts';

export const GAMES: readonly Game[] = [aquarius, hyperburg, powerGrid];
