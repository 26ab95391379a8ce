import type { OwnOrders, SocketMessage, Summary, Told } from '../../api/answers.ts';
import type { Seat } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { Sight } from '../../core/sight.ts';
import type { GameUi } from '../kit/game-ui.ts';

export type MessageOf<Type> = Extract<SocketMessage, { type: Type }>;

/** A table as the page shows it now, which may be a few moves behind the server. */
export interface Scene {
  ui: GameUi;
  summary: Summary;
  /** The seats that this browser holds, each with its token. */
  held: Map<Seat, string>;
  host: boolean;
  /** The first is the viewer that `history` is told for. */
  sights: Sight[];
  history: Told[];
  orders: OwnOrders;
  /** Whether the last move was seen to happen, rather than found on arrival. */
  witnessed: boolean;
}

/** How many moves the log reaches back. */
const HISTORY_LENGTH = 1000;

export function sceneOf(ui: GameUi, message: MessageOf<'table'>, tokens: string[]): Scene {
  const { summary, host, views, history, orders } = message;
  const held = new Map<Seat, string>();
  for (const [order, seat] of message.held.entries()) {
    if (seat !== null) held.set(seat, at(tokens, order));
  }
  const sights = (ui.allSeeAlike ? views.slice(0, 1) : views).map((view) =>
    Sight.of(ui.game, view),
  );
  return { ui, summary, held, host, sights, history, orders, witnessed: false };
}

export function sceneAfter(scene: Scene, message: MessageOf<'moved'>): Scene {
  const { index, phase, toAct, over, winners, events, forced, updates, orders } = message;
  return {
    ...scene,
    summary: { ...scene.summary, index, phase, toAct, over, winners },
    sights: scene.sights.map((sight, order) => sight.after(at(updates, order))),
    history: [...scene.history.slice(1 - HISTORY_LENGTH), { index, events, forced }],
    orders,
    witnessed: true,
  };
}
