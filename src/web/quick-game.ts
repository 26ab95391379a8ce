import type { Level } from '../core/levels.ts';
import { range } from '../core/lists.ts';
import type { GameBox } from './kit/game-ui.ts';
import { unreachable } from './net/http.ts';
import { createTable } from './net/tables.ts';
import { myName } from './storage.ts';

/** Opens a table against bots, with the usual options and with hints, and gives its id. */
export async function startQuickGame(box: GameBox, level: Level): Promise<string> {
  // A browser does not fetch a script again that has once failed to load.
  const ui = await box.open().catch(() => Promise.reject(unreachable('reload the page')));
  const options = ui.suggestOptions();
  const bots = range(box.bots).map(() => ({ bot: level }));
  const seats = [{ name: myName.get() || 'Player 1' }, ...bots];
  return createTable({ game: box.id, options, seats, hints: true });
}
