import { at, range } from '../../../core/lists.ts';
import { chainsOf } from '../rules/chains.ts';
import type { Connection } from '../rules/connections.ts';
import { elementSet } from '../rules/deck.ts';
import { type Cell, joinedAt, type Layout, type Placed } from '../rules/layout.ts';
import type { Element } from '../rules/terms.ts';
import { CELL } from './grid.ts';

/** Lines drawn over the cards. Any panel is a fan of triangles from its card's centre to its half-edges. */

/** Where each half-edge starts, as a share of the card. */
const CORNERS = [
  [0, 0],
  [0.5, 0],
  [1, 0],
  [1, 0.5],
  [1, 1],
  [0.5, 1],
  [0, 1],
  [0, 0.5],
] as const;

function point({ x, y }: Cell, [across, down]: readonly [number, number]): string {
  return `${(x + across) * CELL.width} ${(y + down) * CELL.height}`;
}

const corner = (cell: Cell, halfEdge: number) => point(cell, at(CORNERS, halfEdge % 8));
const centre = (cell: Cell) => point(cell, [0.5, 0.5]);

function owns({ face }: Placed, halfEdge: number, wanted: number): boolean {
  return (at(face.edges, halfEdge % 8) & wanted) !== 0;
}

/** The part of a chain's border that lies on one card. */
function border(layout: Layout, link: Placed, wanted: number): string {
  const lines = range(8).map((edge) => {
    const neighbour = layout.beside(link, edge >> 1);
    const joined = neighbour && joinedAt(link.face, edge, neighbour.face) & wanted;
    const inside = owns(link, edge, wanted);
    const rim = inside && !joined ? `M${corner(link, edge)}L${corner(link, edge + 1)}` : '';
    const seam =
      inside === owns(link, edge + 1, wanted) ? '' : `M${centre(link)}L${corner(link, edge + 1)}`;
    return rim + seam;
  });
  return lines.join('');
}

/** Outlines the longest chains of these elements, and dims every other panel. */
export function ChainOutline({ layout, elements }: { layout: Layout; elements: Element[] }) {
  const lit = new Map<Placed, number>();
  let outline = '';
  for (const element of elements) {
    const chains = chainsOf(layout, element);
    const longest = Math.max(...chains.map(({ length }) => length));
    for (const link of chains.filter(({ length }) => length === longest).flat()) {
      lit.set(link, (lit.get(link) ?? 0) | elementSet(element));
      outline += border(layout, link, elementSet(element));
    }
  }
  const shade = [...layout.placed()].flatMap((card) =>
    range(8)
      .filter((edge) => !owns(card, edge, lit.get(card) ?? 0))
      .map((edge) => `M${centre(card)}L${corner(card, edge)}L${corner(card, edge + 1)}Z`),
  );
  return (
    <svg className="aq-marks aq-outline" aria-hidden="true">
      <path className="shade" d={shade.join('')} />
      <path className="casing" d={outline} />
      <path className="line" d={outline} />
    </svg>
  );
}

/** A stitch across each half-edge where a card would connect. */
export function Stitches({ cell, connections }: { cell: Cell; connections: Connection[] }) {
  const stitches = connections.map(({ halfEdge }) => {
    const [from, to] = [at(CORNERS, halfEdge), at(CORNERS, (halfEdge + 1) % 8)];
    const middle = point(cell, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    return `M${middle}${from[1] === to[1] ? 'm0-9v18' : 'm-9 0h18'}`;
  });
  return (
    <svg className="aq-marks aq-stitches" aria-hidden="true">
      <path className="casing" d={stitches.join('')} />
      <path className="line" d={stitches.join('')} />
    </svg>
  );
}
