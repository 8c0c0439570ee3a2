// Charts as files that stand alone, with their caption and the colours of the theme.

import { createContext } from 'svelte';

import type { KeptFile } from '../../../backend';
import { element, rendered, styled } from '../../shared/pictures';

export type ChartFormat = 'svg' | 'png';

export const [getSaver, setSaver] = createContext<(file: Promise<KeptFile>) => void>();

export const SAVED_WIDTH = 560;
const MARGIN = 20;
const CAPTION_HEIGHT = 26;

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
