import './links.css';
import { memo } from 'react';
import type { Board, CityId } from '../../rules/boards.ts';
import { type Geometry, linkKey, linkOf, linkPath } from './geometry.ts';
import { COST, costRadius } from './sizes.ts';

interface Props {
  geometry: Geometry;
  links: Board['links'];
}

type Routes = readonly (readonly CityId[])[];

/** The links that `routes` run along. */
export function linksAlong(routes: Routes, links: Board['links']): Board['links'] {
  const keys = new Set(
    routes.flatMap((route) => route.map((city, index) => linkKey(route[index - 1] ?? city, city))),
  );
  return links.filter(([from, to]) => keys.has(linkKey(from, to)));
}

/** Cables, each with its cost on a roundel. A free link has a bare stud. */
export const Links = memo(function Links({ geometry, links, lit }: Props & { lit: boolean }) {
  const cables = links.map(([from, to]) => linkPath(geometry, from, to)).join('');
  return (
    <g className={lit ? 'pg-links lit' : 'pg-links'} fontSize={COST.font}>
      <path className="pg-cable" d={cables} />
      <path className="pg-cable-core" d={cables} />
      {links.map(([from, to, cost]) => (
        <g
          key={linkKey(from, to)}
          className="pg-link-cost"
          transform={`translate(${linkOf(geometry, from, to).cost})`}
        >
          <circle r={costRadius(cost) - 0.75} />
          {cost > 0 && <text y="0.35em">{cost}</text>}
        </g>
      ))}
    </g>
  );
});
