import type { Colour, Settings, Shade } from '../backend';

/** The order of a scheme: U R F D L B. Rust names each colour as the usual cube has it. */
export const BY_FACE: readonly Colour[] = ['white', 'red', 'green', 'yellow', 'orange', 'blue'];

const WHITE: Shade = { name: 'white', hex: '#f8f8f4' };
const RED: Shade = { name: 'red', hex: '#e0293d' };
const GREEN: Shade = { name: 'green', hex: '#1fbb5f' };
const YELLOW: Shade = { name: 'yellow', hex: '#ffd92e' };
const ORANGE: Shade = { name: 'orange', hex: '#ff8c1a' };
const BLUE: Shade = { name: 'blue', hex: '#2570ec' };

/** The Megaminx's further colours, which no scheme changes. */
const FURTHER_SHADES: Partial<Record<Colour, string>> = {
  purple: '#8d3fe0',
  grey: '#9a9aa2',
  lime: '#a6e832',
  sky: '#86d4ff',
  cream: '#f3e6a8',
  pink: '#ff93d0',
};

export const EVERY_COLOUR = [...BY_FACE, ...Object.keys(FURTHER_SHADES)] as readonly Colour[];

/** The colours that cubes are sold in, in the order U R F D L B. */
export const SCHEMES = {
  usual: [WHITE, RED, GREEN, YELLOW, ORANGE, BLUE],
  japanese: [WHITE, RED, GREEN, BLUE, ORANGE, YELLOW],
} satisfies Record<string, Settings['scheme']>;

/** What the user has chosen. Every change is saved. */
export const settings: Settings = $state({
  page: 'solve',
  language: null,
  theme: 'system',
  scheme: structuredClone(SCHEMES.usual),
  showsLetters: false,
  showsHiddenFaces: false,
  speed: 100,
  metric: 'htm',
  holdFrontCorner: false,
});

export function shadeOf(colour: Colour): Shade {
  return (
    settings.scheme[BY_FACE.indexOf(colour)] ?? {
      name: colour,
      hex: FURTHER_SHADES[colour] ?? WHITE.hex,
    }
  );
}

/** A colour's name in the scheme, which is the same in every language. */
export function givenName(colour: Colour): string {
  return shadeOf(colour).name.trim() || colour;
}
