import { decide, type Limits } from '../bots/bot.ts';
import type { Mind } from '../bots/mind.ts';
import type { AnyMove, GameTypes } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import { at } from '../core/lists.ts';
import { mind as aquarius } from './aquarius/bot/index.ts';
import { mind as hyperburg } from './hyperburg/bot/index.ts';
import { mind as powerGrid } from './power-grid/bot/index.ts';

const MINDS: Record<string, Mind> = { aquarius, hyperburg, 'power-grid': powerGrid };

export function mindOf(game: string): Mind {
  const mind = MINDS[game];
  if (!mind) throw new Error(`${game} has no bots`);
  return mind;
}

type View = GameTypes['view'];

export function botPlan(game: string, level: Level, view: View, limits?: Limits): AnyMove[] {
  return decide(mindOf(game), level, view, limits);
}

export function botMove(game: string, level: Level, view: View, ms?: number): AnyMove {
  return at(botPlan(game, level, view, { ms }), 0);
}
