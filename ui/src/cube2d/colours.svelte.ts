// How the user's colours look, and the letters that stand for them.

import type { Colour, Scheme } from '../backend';
import { BY_FACE, EVERY_COLOUR, givenName, shadeOf } from '../state/settings.svelte';

/** The palette's order: opposite colours side by side. */
export const COLOURS: readonly Colour[] = ['white', 'yellow', 'green', 'blue', 'red', 'orange'];

/** Those of the Megaminx's further colours, as Rust writes them. */
const FURTHER_INITIALS = 'PALSCK';

/** Up to this luminance white has a contrast of 4.5, and above it black has. */
const MIDDLE_LUMINANCE = 0.183;

export function cssColour(colour: Colour | null | undefined): string {
  return colour ? shadeOf(colour).hex : 'var(--blank)';
}

/** A colour for marks that can be seen on this one. */
export function inkOn(colour: Colour | null | undefined): string {
  return colour && luminance(shadeOf(colour).hex) > MIDDLE_LUMINANCE ? '#000000' : '#ffffff';
}

/** A different letter for each colour: the first of its name that is free. No language moves a key. */
const schemeInitials = $derived.by((): string[] => {
  const names = BY_FACE.map((colour) => givenName(colour).toUpperCase());
  const isUsual = (name: string): boolean => COLOURS.some((usual) => usual.toUpperCase() === name);
  const letters = names.map((name, at) =>
    isUsual(name) && names.indexOf(name) === at ? name.charAt(0) : '',
  );
  names.forEach((name, at) => {
    const candidates = [...(name.match(/\p{L}/gu) ?? []), ...'123456'];
    letters[at] ||= candidates.find((letter) => !letters.includes(letter)) ?? '';
  });
  return letters;
});

export function initials(): string[] {
  return schemeInitials;
}

export function initialOf(colour: Colour): string {
  return [...initials(), ...FURTHER_INITIALS][EVERY_COLOUR.indexOf(colour)] ?? '';
}

/** The scheme as Rust needs it to read text. */
export function ownScheme(): Scheme {
  return BY_FACE.map((colour) => ({
    initial: initialOf(colour),
    name: givenName(colour),
    rgb: rgbOf(shadeOf(colour).hex),
  })) as Scheme;
}

function rgbOf(hex: string): [number, number, number] {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

function luminance(hex: string): number {
  const linear = (byte: number): number => {
    const value = byte / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const [red, green, blue] = rgbOf(hex);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
