import { replay } from '../core/match.ts';

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** A match for so many `players`, from the `rest` of its record. */
export const loadGame = (game, players, rest) =>
  replay([game], { format: 1, game: game.id, players: NAMES.slice(0, players), ...rest });

/** The record with only its first `moves` moves. */
export const upTo = (record, moves) => ({ ...record, moves: record.moves.slice(0, moves) });
