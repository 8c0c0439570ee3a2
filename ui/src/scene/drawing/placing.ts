// Where pieces and stickers are in space, at rest and part of the way through a turn.

import { Matrix4, Vector3 } from 'three';

import type { Layout } from '../../backend';
import { widthOf } from '../../cube2d/polygon';
import type { LayerTurn } from '../cues';
import { angleOf, directionOf } from '../../cube2d/space';

/** One instance of a shape. */
export interface Placed {
  /** Its place among the solid's outlines, or its bodies. */
  shape: number;
  /** The layer of its piece on each axis. */
  layers: readonly number[];
  atRest: Matrix4;
}

export function placePieces({ solid }: Layout): Placed[] {
  return solid.pieces.map(({ body, layers, middle }) => ({
    shape: body,
    layers,
    atRest: new Matrix4().setPosition(...middle),
  }));
}

/** The stickers in Rust's order. Each is upright as on the net, and one unit wide before it is placed. */
export function placeStickers({ solid }: Layout): Placed[] {
  const widths = solid.outlines.map(widthOf);
  const bases = solid.facets.map((facet) => {
    const [right, up] = [new Vector3(...facet.right), new Vector3(...facet.down).negate()];
    return new Matrix4().makeBasis(right, up, right.clone().cross(up));
  });
  return solid.stickers.map(({ facet, piece, outline, middle }) => ({
    shape: outline,
    layers: solid.pieces[piece]?.layers ?? [],
    atRest: (bases[facet]?.clone() ?? new Matrix4())
      .scale(new Vector3().setScalar(widths[outline] ?? 1))
      .setPosition(...middle),
  }));
}

export function isCarried(placed: Placed, { axis, layers }: LayerTurn): boolean {
  return layers.includes(placed.layers[axis] ?? NaN);
}

/** A function that gives each instance's matrix while layers turn. It reuses the matrix that it gives. */
export function turnedBy(layout: Layout, layerTurn: LayerTurn | null): (placed: Placed) => Matrix4 {
  if (!layerTurn) return ({ atRest }) => atRest;
  const rotation = new Matrix4().makeRotationAxis(
    directionOf(layout, layerTurn.axis),
    angleOf(layerTurn),
  );
  const product = new Matrix4();
  return (placed) =>
    isCarried(placed, layerTurn)
      ? product.multiplyMatrices(rotation, placed.atRest)
      : placed.atRest;
}

/** Whether an eye is in front of a sticker. One that is a little behind it still sees its rim. */
export function faces({ elements }: Matrix4, eye: Vector3): boolean {
  const along = (axis: number): number =>
    (elements[8 + axis] ?? 0) * (eye.getComponent(axis) - (elements[12 + axis] ?? 0));
  return along(0) + along(1) + along(2) > -1;
}
