// Drawings on the page, as files that stand alone.

import { refusal } from '../../backend';

/** A PNG has this many pixels to a unit, which fills a projector's width. */
const PNG_SCALE = 4;
const STYLES = [
  ...[
    'fill',
    'opacity',
    'paint-order',
    'text-anchor',
    'font-size',
    'font-weight',
    'dominant-baseline',
  ],
  ...['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin'],
];

export function element(
  name: string,
  attributes: object,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** A copy that needs no style sheet. */
export function styled(original: Node): (Node | string)[] {
  if (original instanceof Text) return [original.data];
  if (!(original instanceof Element)) return [];
  const style = getComputedStyle(original);
  const own = [...original.attributes].filter(({ name }) => !['class', 'style'].includes(name));
  const attributes = Object.fromEntries([
    ...own.map(({ name, value }) => [name, value]),
    ...STYLES.map((name) => [name, style.getPropertyValue(name)]),
  ]);
  return [element(original.tagName, attributes, ...[...original.childNodes].flatMap(styled))];
}

/** The bytes of a PNG. */
export async function rendered(svg: string): Promise<number[]> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw refusal('chart-not-drawn');
  return [...new Uint8Array(await png.arrayBuffer())];
}
