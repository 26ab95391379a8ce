import './plant-note.css';
import type { Board } from '../rules/boards.ts';
import type { Plant } from '../rules/plants.ts';
import { PlantCard } from './art/plant-card.tsx';
import { plantSummary, plantTitle, spokenPlant } from './words.ts';

/** A card with what it does in words. `water` is the viewer's, for a card that they may buy. */
export function PlantNote(props: { plant: Plant; board: Board; water?: number }) {
  const { plant, board, water } = props;
  return (
    <span className="pg-note">
      <PlantCard plant={plant} />
      <span>
        <strong>{plantTitle(plant)}</strong>
        <small>
          {plantSummary(plant, board)}
          {plant.water > 0 && water !== undefined && ` You have ${water}.`}
        </small>
      </span>
    </span>
  );
}

/** Cards side by side, or `none` in their stead. */
export function PlantRow(props: { plants: readonly Plant[]; board: Board; none?: string }) {
  const { plants, board, none } = props;
  if (plants.length === 0) return <p className="muted">{none}</p>;
  return (
    <ul className="pg-plant-row">
      {plants.map((plant) => (
        <li
          key={plant.id}
          aria-label={spokenPlant(plant, board)}
          title={plantSummary(plant, board)}
        >
          <PlantCard plant={plant} />
        </li>
      ))}
    </ul>
  );
}
