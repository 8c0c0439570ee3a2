import { Color, Group, InstancedMesh, type BufferGeometry, type Material } from 'three';

import type { Layout } from '../../backend';
import { COLOURS } from '../../components/colours';
import type { Scene } from '../scene';
import type { Part } from './part';
import { isCarried, placePieces, placeStickers, twisted, type Placed } from './placing';
import { plastic } from './plastic';
import { pieceShape, stickerShape } from './shapes';
import { themeColour } from './theme';

const MOST_INSTANCES = 54;
/** How bright the stickers are that the next move leaves alone. */
const DIMMED = 0.72;

/** Many copies of one shape, in one draw call. */
class Instances {
  readonly mesh: InstancedMesh;
  placed: Placed[] = [];

  constructor(shape: BufferGeometry, material: Material) {
    this.mesh = new InstancedMesh(shape, material, MOST_INSTANCES);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, new Color());
  }

  update(
    matrixOf: ReturnType<typeof twisted>,
    colourOf: (placed: Placed, at: number) => Color,
  ): void {
    const { mesh } = this;
    mesh.count = this.placed.length;
    this.placed.forEach((placed, at) => {
      mesh.setMatrixAt(at, matrixOf(placed));
      mesh.setColorAt(at, colourOf(placed, at));
    });
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

/** The pieces and their stickers. */
export class CubePart implements Part {
  readonly #plastic = plastic();
  readonly #pieces = new Instances(pieceShape(), this.#plastic);
  readonly #stickers = new Instances(stickerShape(), this.#plastic);
  readonly object = new Group().add(this.#stickers.mesh, this.#pieces.mesh);

  #layout: Layout | null = null;
  #colours = new Map<string, Color>();

  restyle(): void {
    const names = [...COLOURS, 'blank', 'body'];
    this.#colours = new Map(names.map((name) => [name, themeColour(name)]));
  }

  update({ turning }: Scene): void {
    const { layout, colours, pointed, twist } = turning;
    if (layout && layout !== this.#layout) {
      this.#layout = layout;
      this.#pieces.placed = placePieces(layout);
      this.#stickers.placed = placeStickers(layout);
    }
    const [matrixOf, colour] = [twisted(twist), new Color()];
    const named = (name: string): Color => colour.copy(this.#colours.get(name) ?? colour);
    const stickerColour = (placed: Placed, at: number): Color =>
      named(colours[at] ?? 'blank').multiplyScalar(
        pointed && !isCarried(placed, pointed) ? DIMMED : 1,
      );

    this.#pieces.update(matrixOf, () => named('body'));
    this.#stickers.update(matrixOf, stickerColour);
  }
}
