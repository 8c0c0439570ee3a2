// Charts as files that stand alone, with their caption and the colours of the theme.

import { createContext } from 'svelte';

import { refusal, type KeptFile } from '../../../backend';

export type ChartFormat = 'svg' | 'png';

export const [getSaver, setSaver] = createContext<(file: Promise<KeptFile>) => void>();

export const SAVED_WIDTH = 560;
const MARGIN = 20;
const CAPTION_HEIGHT = 26;
/** A PNG has this many pixels to a unit, which fills a projector's width. */
const PNG_SCALE = 4;
const STYLES = [
  ...['fill', 'opacity', 'paint-order', 'text-anchor', 'font-size', 'font-weight'],
  ...['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin'],
];

function element(name: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** A copy that needs no style sheet. */
function styled(original: Node): (Node | string)[] {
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

function standalone(chart: SVGSVGElement, caption: string): string {
  const colour = (name: string): string => getComputedStyle(chart).getPropertyValue(name);
  const width = SAVED_WIDTH + 2 * MARGIN;
  const height = chart.height.baseVal.value + CAPTION_HEIGHT + 2 * MARGIN;
  const transform = `translate(${MARGIN} ${MARGIN + CAPTION_HEIGHT})`;
  const picture = element(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': 'Outfit, sans-serif' },
    element('rect', { width, height, fill: colour('--card') }),
    element(
      'text',
      { x: MARGIN, y: MARGIN + 10, 'font-size': 12, fill: colour('--text') },
      caption,
    ),
    element('g', { transform }, ...[...chart.childNodes].flatMap(styled)),
  );
  return new XMLSerializer().serializeToString(picture);
}

async function rendered(svg: string): Promise<number[]> {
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

/** The chart is read at once, so it may leave the page before the file is ready. */
export async function chartFile(
  chart: SVGSVGElement,
  caption: string,
  stem: string,
  format: ChartFormat,
): Promise<KeptFile> {
  const svg = standalone(chart, caption);
  return { name: `${stem}.${format}`, contents: format === 'svg' ? svg : await rendered(svg) };
}
