import './plant-choices.css';
import type { ReactNode } from 'react';
import type { Plant } from '../../rules/plants.ts';
import { PlantCard } from '../art/plant-card.tsx';
import type { Desk } from '../planning/use-desk.ts';
import { spokenPlant } from '../words.ts';

/** Cards to pick one of. */
export function PlantChoices(props: {
  desk: Desk;
  /** What the choice is for, for those who do not see the question above it. */
  label: string;
  plants: readonly Plant[];
  children?: ReactNode;
}) {
  const { desk, label, plants, children } = props;
  return (
    <fieldset className="pg-choices" aria-label={label}>
      {plants.map((plant) => (
        <button
          key={plant.id}
          type="button"
          className="pg-choice"
          data-plant={plant.id}
          aria-label={spokenPlant(plant, desk.state.setting.board)}
          aria-pressed={plant.id === desk.picked}
          onClick={() => desk.pick(plant.id)}
        >
          <PlantCard plant={plant} />
        </button>
      ))}
      {children}
    </fieldset>
  );
}
