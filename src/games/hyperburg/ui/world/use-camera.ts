import { useEffect, useEffectEvent } from 'react';
import { Box3, Sphere } from 'three';
import type { Feature } from '../../rules/features.ts';
import type { Cell } from '../../rules/space.ts';
import type { Stage } from './stage.ts';

/** A field of up to this many tiles is shown whole between turns; a larger one, by its last tile. */
const SHOWN_WHOLE = 200;
/** How many cells fit across the picture, at most. */
const SPAN = { cell: 5, tile: 3.2, news: 8 };

/** What the camera should be on, if anything in particular. */
export interface Subject {
  cell?: Cell;
  /** The tile that is to take a follower. */
  tile?: Cell;
  feature?: Feature;
  /** A feature being scored, which does not move a camera that the player has taken over. */
  scored?: Feature;
  /** A cell to keep on the near side of the field, where nobody is there to turn it. */
  facing?: Cell;
}

function visitFeature(stage: Stage, { pieces }: Feature): void {
  const bounds = new Box3().setFromPoints(pieces.map(({ laid }) => stage.centreOf(laid.at)));
  const { center, radius } = bounds.getBoundingSphere(new Sphere());
  stage.rig.visit(center, 2 * radius + SPAN.tile, true);
}

/** Moves the camera whenever its subject changes, or a move is made. */
export function useCamera(stage: Stage, subject: Subject, index: number, animate: boolean): void {
  const { cell, tile, feature, scored, facing } = subject;
  const aim = useEffectEvent((_moment: unknown[]) => {
    const { rig, field, centreOf } = stage;
    if (feature) visitFeature(stage, feature);
    else if (cell) rig.visit(centreOf(cell), SPAN.cell);
    else if (tile) rig.visit(centreOf(tile), SPAN.tile);
    else if (!rig.following) return;
    else if (scored) visitFeature(stage, scored);
    else if (field.tiles.length <= SHOWN_WHOLE) stage.showAll(false, facing);
    else if (animate) rig.visit(centreOf(field.last.at), SPAN.news, true);
  });
  useEffect(
    () => aim([stage, cell, tile, feature, scored, index]),
    [stage, cell, tile, feature, scored, index],
  );
}
