import type { Colours, FaceLayout, Layout } from '../backend';
import { faceName, nameOf, t } from '../words';
import { widthOf, type Facet } from './polygon';

export function facetOf({ solid }: Layout, { letter }: FaceLayout): Facet {
  const facet = solid.facets.find((each) => each.letter === letter);
  if (!facet) throw new RangeError(`no facet is ${letter}`);
  return facet;
}

/** Where a face lies on the net, counted in faces. */
export function cellOf(layout: Layout, face: FaceLayout): [column: number, row: number] {
  const { onNet, outline } = facetOf(layout, face);
  return [Math.floor(onNet[0] / widthOf(outline)), Math.floor(onNet[1] / widthOf(outline))];
}

/** The same, in a CSS grid that is laid out as the net. */
export function gridAreaOf(layout: Layout, face: FaceLayout): string {
  const [column, row] = cellOf(layout, face);
  return `${row + 1} / ${column + 1}`;
}

/** A face for a screen reader. */
export function faceInWords(face: FaceLayout, colours: Colours): string {
  const names = face.stickers.map((sticker) => nameOf(colours[sticker]));
  return t('picture-face', { face: faceName(face), colours: names.join(', ') });
}
