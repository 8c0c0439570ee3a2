// A cube's net above its set-up and moves, as a PNG.

import type { KeptFile } from '../../backend';
import { element, rendered, styled } from '../../pages/shared/pictures';

const WIDTH = 300;
const MARGIN = 16;
const NET_HEIGHT = 170;
const LINE_HEIGHT = 15;
const FONT_SIZE = 10;
/** So many letters of one width fit between the margins. */
const LETTERS_IN_A_LINE = 44;
const MOST_LINES = 50;

function wrapped(text: string): string[] {
  const line = new RegExp(
    `\\S.{0,${LETTERS_IN_A_LINE - 1}}(?=\\s|$)|\\S{${LETTERS_IN_A_LINE}}`,
    'gu',
  );
  const lines = text.match(line) ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
}

export async function pictureFile(net: SVGSVGElement, text: string): Promise<KeptFile> {
  const colour = (name: string): string => getComputedStyle(net).getPropertyValue(name);
  const [lines, top] = [wrapped(text), NET_HEIGHT + 2 * MARGIN + FONT_SIZE];
  const size = { width: WIDTH, height: top + lines.length * LINE_HEIGHT };
  const netPlace = {
    y: MARGIN,
    width: WIDTH,
    height: NET_HEIGHT,
    viewBox: net.getAttribute('viewBox'),
  };
  const picture = element(
    'svg',
    { ...size, 'font-family': 'monospace', 'font-size': FONT_SIZE },
    element('rect', { ...size, fill: colour('--card') }),
    element('svg', netPlace, ...[...net.childNodes].flatMap(styled)),
    ...lines.map((line, at) => {
      const fill = colour(line.startsWith('//') ? '--muted' : '--text');
      return element('text', { x: MARGIN, y: top + at * LINE_HEIGHT, fill }, line);
    }),
  );
  return {
    name: 'untwist-cube.png',
    contents: await rendered(new XMLSerializer().serializeToString(picture)),
  };
}
