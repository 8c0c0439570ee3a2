// Charts as files that stand alone, with their caption, what they show, and the colours of the theme.

import { createContext } from 'svelte';

import type { KeptFile } from '../../../backend';
import { element, rendered, styled } from '../../shared/pictures';
import { labelsOf, type ChartSource } from '../scope';

export type ChartFormat = 'svg' | 'png';

export const [getSaver, setSaver] = createContext<(file: Promise<KeptFile>) => void>();

export const SAVED_WIDTH = 560;
const MARGIN = 20;
const LINE_HEIGHT = 18;
/** Two lines, and a gap. */
const CAPTION_HEIGHT = 2 * LINE_HEIGHT + 8;

function standalone(chart: SVGSVGElement, lines: [caption: string, note: string]): string {
  const colour = (name: string): string => getComputedStyle(chart).getPropertyValue(name);
  const width = SAVED_WIDTH + 2 * MARGIN;
  const height = chart.height.baseVal.value + CAPTION_HEIGHT + 2 * MARGIN;
  const transform = `translate(${MARGIN} ${MARGIN + CAPTION_HEIGHT})`;
  const picture = element(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': 'Outfit, sans-serif' },
    element('rect', { width, height, fill: colour('--card') }),
    ...lines.map((line, at) =>
      element(
        'text',
        { x: MARGIN, y: MARGIN + 10 + at * LINE_HEIGHT, 'font-size': 12, fill: colour('--text') },
        line,
      ),
    ),
    element('g', { transform }, ...[...chart.childNodes].flatMap(styled)),
  );
  return new XMLSerializer().serializeToString(picture);
}

/** The chart is read at once, so it may leave the page before the file is ready. */
export async function chartFile(
  chart: SVGSVGElement,
  caption: string,
  source: ChartSource,
  format: ChartFormat,
): Promise<KeptFile> {
  const { stem, note } = labelsOf(source);
  const svg = standalone(chart, [caption, note]);
  return { name: `${stem}.${format}`, contents: format === 'svg' ? svg : await rendered(svg) };
}
