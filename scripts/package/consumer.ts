// A user's program, type-checked against the installed package with neither Node's types nor the
// DOM's. It names every exported type, so that none can go unnoticed.
import type { Deal, Game, GameRecord, Level, Match, Status } from 'trefoil';
import { games, Problem, replay } from 'trefoil';
import type * as aq from 'trefoil/aquarius';
import { aquarius } from 'trefoil/aquarius';
import type * as hb from 'trefoil/hyperburg';
import { hyperburg } from 'trefoil/hyperburg';
import type * as pg from 'trefoil/power-grid';
import { powerGrid } from 'trefoil/power-grid';

export type Promised = [
  [aq.Aquarius, aq.Options, aq.Setup, aq.Move, aq.View, aq.State],
  [hb.Hyperburg, hb.Options, hb.Setup, hb.Move, hb.View, hb.State],
  [pg.PowerGrid, pg.Options, pg.Setup, pg.Move, pg.View, pg.State],
];

const deal = { players: ['Ada', 'Bo'], seed: 'types' } satisfies Deal;

export function firstMove(game: Game, level: Level): Status {
  const match = game.start(deal);
  match.play(game.bot(match.view(match.status().toAct), level, { ms: 50 }));
  return replay(match.record()).status();
}
export const titles: string[] = games.map(({ title }) => title);
export const ruleOf = (error: unknown): string | undefined =>
  error instanceof Problem && error.code === 'illegal-move' ? error.details.rule : undefined;

const cards: Match<aq.Aquarius> = aquarius.start({ ...deal, options: { spareGoals: true } });
cards.play({ seat: 0, type: 'place', card: 'wild', x: 0, y: 1 });
export const deck: string[] = cards.state().deck;
// @ts-expect-error A view has no deck.
cards.view(0).deck;
// @ts-expect-error This is a move of another game.
cards.play({ seat: 0, type: 'bid', amount: 9 });

export const scores: number[] = hyperburg.start(deal).view(null).scores;
// @ts-expect-error A cell has three coordinates.
hyperburg.start(deal).play({ seat: 0, type: 'place', at: [0, 1], rot: 0 });

export const record: GameRecord<pg.PowerGrid> = powerGrid.start(deal).record();
// @ts-expect-error There is no such board.
powerGrid.start({ ...deal, options: { map: 'atlantis' } });
// @ts-expect-error There is no such level.
powerGrid.bot(powerGrid.replay(record).view(0), 'perfect');
