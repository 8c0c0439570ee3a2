import type { Object3D } from 'three';

import type { Scene } from '../scene';

/** Something that is drawn. */
export interface Part {
  readonly object: Object3D;
  /** Reads the theme's colours again. */
  restyle?(): void;
  /** Takes on the state of the scene. */
  update(scene: Scene): void;
}
