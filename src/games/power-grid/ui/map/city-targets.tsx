import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { CityId } from '../../rules/boards.ts';
import type { CityState } from './city.tsx';
import { ARROWS, nearestCity } from './nearest-city.ts';
import { around, cityBox, type Point } from './sizes.ts';

interface Props {
  cities: readonly CityState[];
  names: readonly string[];
  onPoint(city: CityId | undefined): void;
  onPress: ((city: CityId) => void) | undefined;
}

function spokenCity(state: CityState, names: readonly string[]): string {
  const { city, houses, step, price, affordable, planner, order } = state;
  const owners = houses.map((seat) => names[seat]).join(' and ');
  return [
    city.name,
    houses.length === 0 ? 'empty' : `${houses.length === 1 ? 'house' : 'houses'} of ${owners}`,
    houses.length >= step && 'full',
    city.water > 0 && `${city.water} water`,
    price !== undefined && `costs ${price}`,
    price !== undefined && !affordable && 'too dear',
    planner !== undefined && `planned house ${order}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What the pointer, the keyboard and a screen reader meet: one clear element over each city. */
export function CityTargets({ cities, names, onPoint, onPress }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<CityId>();
  const tabStop =
    cities.find(({ city }) => city.id === visited) ??
    cities.find(({ affordable }) => affordable) ??
    cities[0];

  function onArrow(event: KeyboardEvent, from: Point) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const next = nearestCity(cities, from, arrow);
    if (next) group.current?.querySelector<HTMLElement>(`[data-city="${next.city.id}"]`)?.focus();
  }

  return (
    <div ref={group}>
      {cities.map((state) => {
        const { city, place, planner } = state;
        const label = spokenCity(state, names);
        const common = {
          className: 'pg-city-target',
          style: around([cityBox(city, place)], 3),
          'data-city': city.id,
          onPointerEnter: ({ pointerType }: PointerEvent) => {
            if (pointerType !== 'touch') onPoint(city.id);
          },
          onPointerLeave: () => onPoint(undefined),
        };
        if (!onPress) return <div key={city.id} role="img" aria-label={label} {...common} />;
        return (
          <button
            key={city.id}
            type="button"
            aria-label={label}
            aria-pressed={planner !== undefined}
            tabIndex={state === tabStop ? 0 : -1}
            onClick={() => onPress(city.id)}
            onKeyDown={(event) => onArrow(event, place)}
            onFocus={({ currentTarget }) => {
              setVisited(city.id);
              if (currentTarget.matches(':focus-visible')) onPoint(city.id);
            }}
            onBlur={() => onPoint(undefined)}
            {...common}
          />
        );
      })}
    </div>
  );
}
