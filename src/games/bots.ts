import { type Bots, decide } from '../bots/bot.ts';
import type { AnyMove, GameTypes } from '../core/game.ts';
import type { Level } from '../core/levels.ts';
import { easy as easyAquarius } from './aquarius/bot/easy.ts';
import { easy as easyHyperburg } from './hyperburg/bot/easy.ts';
import { easy as easyPowerGrid } from './power-grid/bot/easy.ts';

const BOTS: Record<string, Bots> = {
  aquarius: { easy: easyAquarius },
  hyperburg: { easy: easyHyperburg },
  'power-grid': { easy: easyPowerGrid },
};

export function botMove(game: string, level: Level, view: GameTypes['view'], ms?: number): AnyMove {
  const bots = BOTS[game];
  if (!bots) throw new Error(`${game} has no bots`);
  return decide(bots, level, view, ms);
}
