// Where pieces and stickers are in space, at rest and part of the way through a turn.

import { Matrix4, Quaternion, Vector3 } from 'three';

import type { Layout } from '../../backend';
import type { LayerTurn } from '../cues';
import { angleOf, layerMiddle, pieceWidth, unit } from '../space';

/** One instance of a shape. */
export interface Placed {
  /** The position of its piece: -1, 0 or 1 on each axis. */
  piece: readonly number[];
  atRest: Matrix4;
}

export function placePieces(layout: Layout): Placed[] {
  const pieces = new Map(layout.places.map(({ piece }) => [piece.join(), piece]));
  return [...pieces.values()].map((piece) => place(layout, piece, unit(2), 0));
}

/** The stickers in Rust's order. */
export function placeStickers(layout: Layout): Placed[] {
  return layout.places.map(({ piece, normal }) =>
    place(layout, piece, new Vector3(...normal), pieceWidth(layout) / 2),
  );
}

export function isCarried({ piece }: Placed, { axis, layers }: LayerTurn): boolean {
  return layers.includes(piece[axis] ?? NaN);
}

/** A function that gives each instance's matrix while layers turn. It reuses the matrix that it gives. */
export function turnedBy(layerTurn: LayerTurn | null): (placed: Placed) => Matrix4 {
  if (!layerTurn) return ({ atRest }) => atRest;
  const rotation = new Matrix4().makeRotationAxis(
    unit(layerTurn.axis),
    angleOf(layerTurn.quarters),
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

function place(layout: Layout, piece: readonly number[], facing: Vector3, out: number): Placed {
  const middle = new Vector3(...piece.map((layer) => layerMiddle(layout, layer)));
  const atRest = new Matrix4().compose(
    middle.addScaledVector(facing, out),
    new Quaternion().setFromUnitVectors(unit(2), facing),
    new Vector3().setScalar(pieceWidth(layout)),
  );
  return { piece, atRest };
}
