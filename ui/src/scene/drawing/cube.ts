import { Color, Group, type Camera } from 'three';

import type { Colour, Layout } from '../../backend';
import { COLOURS, cssColour } from '../../cube2d/colours.svelte';
import { settings } from '../../state/settings.svelte';
import type { Scene } from '../scene';
import { Instances } from './instances';
import { letterCode, LetterMaterial, letterShape } from './letters';
import type { Part } from './part';
import { faces, isCarried, placePieces, placeStickers, turnedBy, type Placed } from './placing';
import { plastic } from './plastic';
import { pieceShape, stickerShape } from './shapes';
import { shaderColour, themeColour } from './theme';

/** The pieces, their stickers, and the letters on those. */
export class CubePart implements Part {
  readonly #plastic = plastic();
  readonly #lettering = new LetterMaterial();
  readonly #pieces = new Instances(pieceShape(), this.#plastic);
  readonly #stickers = new Instances(stickerShape(), this.#plastic);
  readonly #letters = new Instances(letterShape(), this.#lettering);
  readonly object = new Group().add(this.#stickers, this.#pieces, this.#letters);

  #placed: { layout: Layout; pieces: Placed[]; stickers: Placed[] } | null = null;
  #body = new Color();
  /** The plastic of the layer that is pointed out, which outlines its stickers and changes none. */
  #outline = new Color();
  #blank = new Color();
  #looks = new Map<Colour | null | undefined, { colour: Color; letter: Color }>();

  restyle(): void {
    [this.#body, this.#blank] = [themeColour('body'), themeColour('blank')];
    this.#outline = themeColour('outline');
    for (const each of COLOURS)
      this.#looks.set(each, { colour: shaderColour(cssColour(each)), letter: letterCode(each) });
    this.#letters.visible = settings.showsLetters;
    if (settings.showsLetters) this.#lettering.write();
  }

  /** Stickers that face away from the lens are left out, which spares a slow device their triangles. */
  update({ turning, camera }: Scene, lens: Camera = camera.lens): void {
    const { layout, colours, pointed, layerTurn } = turning;
    for (const instances of [this.#pieces, this.#stickers, this.#letters]) instances.empty();
    if (!layout) return;
    if (layout !== this.#placed?.layout)
      this.#placed = { layout, pieces: placePieces(layout), stickers: placeStickers(layout) };

    const matrixOf = turnedBy(layerTurn);
    for (const piece of this.#placed.pieces)
      this.#pieces.put(
        matrixOf(piece),
        pointed && isCarried(piece, pointed) ? this.#outline : this.#body,
      );
    this.#placed.stickers.forEach((sticker, at) => {
      const [matrix, look] = [matrixOf(sticker), this.#looks.get(colours[at])];
      if (!faces(matrix, lens.position)) return;
      this.#stickers.put(matrix, look?.colour ?? this.#blank);
      if (look && this.#letters.visible) this.#letters.put(matrix, look.letter);
    });
  }
}
