import { Color, Group, type Camera } from 'three';

import type { Colour, Layout } from '../../backend';
import { cssColour } from '../../cube2d/colours.svelte';
import { SHADE } from '../../cube2d/view';
import { EVERY_COLOUR, settings } from '../../state/settings.svelte';
import type { Scene } from '../scene';
import { Instances } from './instances';
import { letterCode, LetterMaterial, letterShape } from './letters';
import type { Part } from './part';
import { faces, isCarried, placePieces, placeStickers, turnedBy, type Placed } from './placing';
import { plastic } from './plastic';
import { pieceShape, stickerShape } from './shapes';
import { shaderColour, themeColour } from './theme';

/** Those of one puzzle. All that has one shape is one draw call. */
interface Meshes {
  layout: Layout;
  pieces: Placed[];
  stickers: Placed[];
  bodies: Instances[];
  tiles: Instances[];
  letters: Instances;
}

/** The pieces, their stickers, and the letters on those. */
export class CubePart implements Part {
  readonly #plastic = plastic();
  readonly #lettering = new LetterMaterial();
  readonly object = new Group();

  #meshes: Meshes | null = null;
  #showsLetters = false;
  #body = new Color();
  readonly #shaded = new Color();
  #blank = new Color();
  #looks = new Map<Colour | null | undefined, { colour: Color; letter: Color }>();

  restyle(): void {
    [this.#body, this.#blank] = [themeColour('body'), themeColour('blank')];
    for (const each of EVERY_COLOUR)
      this.#looks.set(each, { colour: shaderColour(cssColour(each)), letter: letterCode(each) });
    this.#showsLetters = settings.showsLetters;
    if (this.#showsLetters) this.#lettering.write();
  }

  /** Stickers that face away from the lens are left out, which spares a slow device their triangles. */
  update({ turning, camera }: Scene, lens: Camera = camera.lens): void {
    const { layout, colours, pointed, shownTurn } = turning;
    if (!layout) return;
    const { pieces, stickers, bodies, tiles, letters } = this.#meshesOf(layout);
    for (const instances of [...bodies, ...tiles, letters]) instances.empty();
    letters.visible = this.#showsLetters;

    const matrixOf = turnedBy(layout, shownTurn);
    for (const piece of pieces) bodies[piece.shape]?.put(matrixOf(piece), this.#body);
    stickers.forEach((sticker, at) => {
      const [matrix, look] = [matrixOf(sticker), this.#looks.get(colours[at])];
      if (!faces(matrix, lens.position)) return;
      const light = pointed && !isCarried(sticker, pointed) ? SHADE : 1;
      tiles[sticker.shape]?.put(
        matrix,
        this.#shaded.copy(look?.colour ?? this.#blank).multiplyScalar(light),
      );
      if (look && letters.visible) letters.put(matrix, look.letter);
    });
  }

  #meshesOf(layout: Layout): Meshes {
    const old = this.#meshes;
    if (old?.layout === layout) return old;
    if (old) for (const each of [...old.bodies, ...old.tiles, old.letters]) each.discard();
    const [pieces, stickers, { solid }] = [placePieces(layout), placeStickers(layout), layout];
    const bodies = solid.bodies.map(
      (it) => new Instances(pieceShape(it), this.#plastic, pieces.length),
    );
    const tiles = solid.outlines.map(
      (it) => new Instances(stickerShape(it), this.#plastic, stickers.length),
    );
    const letters = new Instances(letterShape(), this.#lettering, stickers.length);
    this.object.add(...tiles, ...bodies, letters);
    return (this.#meshes = { layout, pieces, stickers, bodies, tiles, letters });
  }
}
