// A solid as the 3D cube's camera sees it, in SVG.

import type { Solid } from '../backend';
import { dot, type Facet, type Flat } from './polygon';
import { axesOf, DISTANCE, LAMP, project, type View } from './view';

interface VisibleFace {
  facet: Facet;
  corners: Flat[];
  light: number;
}

export function visibleFaces({ facets }: Solid, view: View): VisibleFace[] {
  const axes = axesOf(view);
  return facets.flatMap((facet) => {
    const reach = Math.hypot(...facet.middle);
    const normal = axes.map((axis) => dot(facet.middle, axis) / reach);
    if (DISTANCE * (normal[2] ?? 0) <= reach) return [];
    const corners = facet.outline.map((at) => project(onFacet(facet, facet.middle, at), view));
    // From below, the lamp is below too, or the side that matters would look grey.
    const [x, y, z] = LAMP.direction;
    const lit = dot(normal, [x, view.pitch < 0 ? -y : y, z]);
    return { facet, corners, light: LAMP.ambient + LAMP.strength * lit };
  });
}

/** A square round the faces. */
export function viewBoxOf(faces: VisibleFace[]): string {
  const spans = ([0, 1] as const).map((axis) => {
    const all = faces.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
    return { from: Math.min(...all), to: Math.max(...all) };
  });
  const side = 1.04 * Math.max(...spans.map(({ from, to }) => to - from));
  return [...spans.map(({ from, to }) => (from + to - side) / 2), side, side].join(' ');
}

/** The transform from a sticker's own plane. A sticker is too small to show its own perspective. */
export function stickerTransform(facet: Facet, middle: readonly number[], view: View): string {
  const at = (offset: Flat): Flat => project(onFacet(facet, middle, offset), view);
  const span = ([x, y]: Flat): Flat => {
    const [from, to] = [at([-x / 2, -y / 2]), at([x / 2, y / 2])];
    return [to[0] - from[0], to[1] - from[1]];
  };
  const terms = [...span([1, 0]), ...span([0, 1]), ...at([0, 0])];
  return `matrix(${terms.map((term) => term.toFixed(3)).join(' ')})`;
}

export function polygonPath(corners: Flat[]): string {
  return `M${corners.map((corner) => corner.map((it) => it.toFixed(3)).join(' ')).join('L')}Z`;
}

function onFacet({ right, down }: Facet, from: readonly number[], [x, y]: Flat): number[] {
  return from.map((start, axis) => start + x * (right[axis] ?? 0) + y * (down[axis] ?? 0));
}
