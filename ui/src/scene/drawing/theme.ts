import { Color, LinearSRGBColorSpace } from 'three';

/** The shaders work in sRGB, so that stickers match those of the net. */
export function shaderColour(css: string): Color {
  return new Color().setStyle(css, LinearSRGBColorSpace);
}

export function themeColour(name: string): Color {
  const style = getComputedStyle(document.documentElement);
  return shaderColour(style.getPropertyValue(`--${name}`).trim());
}
