import type { Colours, FaceLayout, Layout, Solid } from '../backend';
import { faceName, nameOf, t } from '../words';
import { dot, widthOf, type Facet, type Flat } from './polygon';

export function facetOf({ solid }: Layout, { letter }: FaceLayout): Facet {
  const facet = solid.facets.find((each) => each.letter === letter);
  if (!facet) throw new RangeError(`no facet is ${letter}`);
  return facet;
}

/** A sticker as it is seen when its face is held in front: its middle, and its corners about that. */
interface Seen {
  x: number;
  y: number;
  outline: readonly Flat[];
}

/** The front's outline and stickers. Every face is entered in that place. */
export function frontOf(layout: Layout): { outline: readonly Flat[]; stickers: Seen[] } {
  const [{ solid }, [front]] = [layout, layout.faces];
  if (!front) throw new RangeError('a puzzle has faces');
  const { right, down, outline } = facetOf(layout, front);
  const seen = ({ middle, outline }: Solid['stickers'][number]): Seen => ({
    x: dot(middle, right),
    y: dot(middle, down),
    outline: solid.outlines[outline] ?? [],
  });
  return {
    outline,
    stickers: solid.stickers.filter((_, at) => front.stickers.includes(at)).map(seen),
  };
}

/** Where a face lies on the net, counted in faces. Those that are not square stand in a row. */
export function cellOf(layout: Layout, face: FaceLayout): [column: number, row: number] {
  const { onNet, outline } = facetOf(layout, face);
  if (outline.length !== 4) return [layout.faces.indexOf(face), 1];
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
