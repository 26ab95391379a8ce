import { Vector3 } from 'three';
import { best } from '../../../../core/lists.ts';
import { type Feature, type Piece, pieceAt } from '../../rules/features.ts';
import type { Cell } from '../../rules/space.ts';
import { beaconsOf, type Offer } from '../offers.ts';
import { cellBeforeFace, crossCube, crossings, firstPiece, pyramidAt } from './picking.ts';
import type { Stage } from './stage.ts';

/** What the pointer is on. */
export interface Aim {
  ghost?: true;
  offer?: Offer;
  piece?: Piece;
}

export interface Spot {
  x: number;
  y: number;
}

/** How far from its centre a mark can be hit, in units; but never less than a fingertip. */
const REACH = { beacon: 0.36, gem: 0.17 };
const LEAST_REACH_PX = 13;

/** The steps in which the way from a pin to the eye is tried, and how far. */
const SOUNDING = 0.15;
const MOST_SOUNDED = 9;

function crossedAt(stage: Stage, { x, y }: Spot) {
  const crossed = crossings(stage.rayAt(x, y), stage.drawnTiles(), stage.centreOf);
  return crossed.filter(({ laid }) => !stage.hides(laid.at));
}

/** A label can be hit wherever it shows; a bare mark only if no part is in front of it. */
function offerAt(stage: Stage, spot: Spot, hiddenBeyond: number): Offer | undefined {
  const { offers, draft } = stage.overlay;
  const beacons = draft ? [] : beaconsOf(offers);
  const near = stage.marked.flatMap((offer) => {
    const { x, y, unit, depth } = stage.see(stage.centreOf(offer.at));
    const beacon = beacons.includes(offer);
    const reach = Math.max(LEAST_REACH_PX, unit * (beacon ? REACH.beacon : REACH.gem));
    const miss = Math.hypot(x - spot.x, y - spot.y) / reach;
    if (miss > 1 || depth < 0) return [];
    if (beacon) return [{ offer, miss: miss - 0.4 }];
    const labelled = offer.points > 0 && !isCovered(stage, stage.centreOf(offer.at));
    return (labelled || depth < hiddenBeyond) && !stage.hides(offer.at, false)
      ? [{ offer, miss }]
      : [];
  });
  return near.length > 0 ? best(near, ({ miss }) => -miss).offer : undefined;
}

export function isOnGhost(stage: Stage, { x, y }: Spot): boolean {
  const { draft } = stage.overlay;
  return (
    draft !== undefined &&
    crossCube(stage.rayAt(x, y), stage.centreOf(draft.offer.at)) !== undefined
  );
}

export function aimAt(stage: Stage, spot: Spot): Aim {
  if (isOnGhost(stage, spot)) return { ghost: true };
  const hit = firstPiece(crossedAt(stage, spot), stage.lens.hidden);
  const offer = offerAt(stage, spot, hit?.depth ?? Number.POSITIVE_INFINITY);
  return offer ? { offer } : { piece: hit?.piece };
}

/** Whether a town or a sea, other than `own`, lies between a point and the eye. */
export function isCovered(stage: Stage, point: Vector3, own?: Feature): boolean {
  const { field, lens, screen } = stage;
  const step = screen.camera.position.clone().sub(point).setLength(SOUNDING);
  const [probe, inTile] = [point.clone(), new Vector3()];
  for (let gone = 0; gone < Math.min(MOST_SOUNDED, stage.rig.range / 2); gone += SOUNDING) {
    const { x, y, z } = inTile.copy(probe.add(step)).divideScalar(lens.spacing).round();
    const laid = field.tileAt([x, y, z]);
    const face = laid && pyramidAt(inTile.multiplyScalar(-lens.spacing).add(probe));
    const feature = laid && face !== undefined && pieceAt(laid, face)?.feature;
    if (!feature || feature === own || lens.hidden.includes(feature.kind)) continue;
    if ((feature.kind === 'town' || feature.kind === 'sea') && !stage.hides(laid.at)) return true;
  }
  return false;
}

/** Where a click would put the tile, when placing by eye. */
export function cellAt(stage: Stage, spot: Spot): Cell | undefined {
  return cellBeforeFace(stage.field, crossedAt(stage, spot));
}
