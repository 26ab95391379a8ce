import type { Deal } from '../../../core/game.ts';
import { repeated } from '../../../core/lists.ts';
import { badRecord } from '../../../core/problem.ts';
import { chainLength } from './chains.ts';
import { actionOf, type CardId } from './deck.ts';
import { Layout } from './layout.ts';
import type { Position } from './schemas.ts';
import { WINNING_CHAIN } from './terms.ts';
import type { Aquarius } from './types.ts';

function checkSeat(field: string, seat: number | null | undefined, players: number): void {
  if ((seat ?? 0) >= players)
    badRecord(`"${field}" is ${seat}, but the seats are 0 to ${players - 1}.`);
}

function checkOnce(field: string, cards: readonly CardId[]): void {
  const twice = repeated(cards);
  if (twice) badRecord(`"${field}" names the card ${twice} twice.`);
}

function checkPosition(position: Position, players: number): void {
  const { toAct, goals, hands, table, deck, discard } = position;
  checkSeat('setup.position.toAct', toAct, players);
  if (hands.length !== players)
    badRecord(`The position needs ${players} hands, not ${hands.length}.`);
  const onTable = table.map(({ card }) => card);
  checkOnce('setup.position', [...hands.flat(), ...onTable, ...deck, ...discard]);
  const action = onTable.find(actionOf);
  if (action) badRecord(`The position has the action ${action} on the table.`);
  const noAction = discard.find((card) => !actionOf(card));
  if (noAction) badRecord(`The position has ${noAction}, which is no action, among the discards.`);
  const crowded = repeated(table.map(({ x, y }) => `(${x}, ${y})`));
  if (crowded) badRecord(`The position has two cards at ${crowded}.`);
  const layout = Layout.of(table);
  const won = goals
    .slice(0, players)
    .findIndex((goal) => chainLength(layout, goal) >= WINNING_CHAIN);
  if (won >= 0) badRecord(`In the position, seat ${won} has already won.`);
}

/** What the schemas cannot see: whether the options and the setup fit together, and fit the players. */
export function checkSetup({ players, options, setup }: Deal<Aquarius>): void {
  checkSeat('options.longestHair', options.longestHair, players);
  checkSeat('setup.first', setup.first, players);
  checkOnce('setup.deck', setup.deck ?? []);
  for (const order of setup.shuffles ?? []) checkOnce('setup.shuffles', order);
  if (!setup.position) return;
  if (setup.goals || setup.deck || setup.first !== undefined) {
    badRecord('A setup with a "position" cannot also have "goals", "first" or "deck".');
  }
  checkPosition(setup.position, players);
}
