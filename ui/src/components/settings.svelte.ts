import type { Settings, Shade } from '../backend';

const WHITE: Shade = { name: 'white', hex: '#f8f8f4' };
const RED: Shade = { name: 'red', hex: '#e0293d' };
const GREEN: Shade = { name: 'green', hex: '#1fbb5f' };
const YELLOW: Shade = { name: 'yellow', hex: '#ffd92e' };
const ORANGE: Shade = { name: 'orange', hex: '#ff8c1a' };
const BLUE: Shade = { name: 'blue', hex: '#2570ec' };

/** The colours that cubes are sold in, in the order U R F D L B. */
export const SCHEMES = {
  Usual: [WHITE, RED, GREEN, YELLOW, ORANGE, BLUE],
  Japanese: [WHITE, RED, GREEN, BLUE, ORANGE, YELLOW],
} satisfies Record<string, Settings['scheme']>;

/** What the user has chosen. Every change is saved. */
export const settings: Settings = $state({
  page: 'solve',
  theme: 'system',
  scheme: structuredClone(SCHEMES.Usual),
  showsLetters: false,
  showsHiddenFaces: false,
  speed: 100,
  metric: 'htm',
  holdFrontCorner: false,
});
