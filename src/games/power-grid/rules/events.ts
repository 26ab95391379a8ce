import type { Seat } from '../../../core/game.ts';
import type { CityId } from './boards.ts';
import type { PlantId } from './plants.ts';
import type { BoardId, Phase, Step, Stock } from './terms.ts';

/** Every event is open to all: the secrets are the deck's order and each player's money in hand. */
export type Event =
  | { type: 'order-set'; order: readonly Seat[] }
  | { type: 'phase-began'; round: number; phase: Phase }
  | { type: 'offered'; seat: Seat; plant: PlantId }
  | { type: 'bid'; seat: Seat; plant: PlantId; amount: number }
  | { type: 'dropped-out'; seat: Seat; plant: PlantId }
  | { type: 'plant-sold'; seat: Seat; plant: PlantId; price: number }
  | { type: 'discarded'; seat: Seat; plant: PlantId }
  /** The seat is done with a phase, by its own choice. */
  | { type: 'passed'; seat: Seat; phase: Exclude<Phase, 'power'> }
  | { type: 'drawn' | 'star-drawn' | 'star-unsold' | 'buried'; plant: PlantId }
  | { type: 'removed'; plant: PlantId; obsolete: boolean }
  | { type: 'step-3-drawn' }
  | { type: 'step-began'; step: Step }
  // These name the board, whose words for fuel and cities the sentence needs.
  | { type: 'fuel-bought'; map: BoardId; seat: Seat; fuel: Partial<Stock>; cost: number }
  | { type: 'fuel-returned' | 'fuel-produced'; map: BoardId; seat: Seat; fuel: Partial<Stock> }
  | { type: 'resupplied'; map: BoardId; fuel: Stock }
  | { type: 'built'; map: BoardId; seat: Seat; cities: CityId[]; cost: number }
  | { type: 'ran'; map: BoardId; seat: Seat; plants: PlantId[]; fuel: Stock }
  | { type: 'paid'; seat: Seat; powered: number; income: number }
  | { type: 'ended'; winners: readonly Seat[]; score: number; tieBreak: 'money' | 'cities' | null };
