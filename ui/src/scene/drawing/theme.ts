import { Color, LinearSRGBColorSpace } from 'three';

/** A colour of the page's theme. The shaders work in sRGB, so that stickers match those of the net. */
export function themeColour(name: string): Color {
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return new Color().setStyle(value.trim(), LinearSRGBColorSpace);
}
