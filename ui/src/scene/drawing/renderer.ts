import { PerspectiveCamera, Scene as Graph, WebGLRenderer } from 'three';

import { aim } from '../camera';
import type { Component, Cue } from '../cues';
import type { Scene } from '../scene';
import { opposite } from '../views';
import { ArrowPart } from './arrow';
import { CubePart } from './cube';
import { MarksPart } from './marks';
import type { Part } from './part';
import { SkyPart } from './sky';

/** The view from behind: its share of the stage's shorter side, and the room above it for text. */
const BEHIND = { share: 0.38, top: 44 };

/** Draws a scene with WebGL, whenever the scene runs a frame and is on the page. */
export class Renderer implements Component {
  readonly #scene: Scene;
  readonly #webgl: WebGLRenderer;
  readonly #graph = new Graph();
  readonly #cube = new CubePart();
  readonly #behind = new PerspectiveCamera(26, 1, 2, 30);
  readonly #parts: Part[];
  #needsStyle = true;
  #drawnSize = '';

  constructor(
    scene: Scene,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    hasSky: boolean,
  ) {
    this.#scene = scene;
    this.#webgl = new WebGLRenderer({ canvas, context });
    this.#webgl.setClearColor(0, 0);
    this.#webgl.autoClear = false;
    this.#parts = [
      this.#cube,
      new MarksPart(),
      new ArrowPart(),
      ...(hasSky ? [new SkyPart()] : []),
    ];
    this.#graph.add(...this.#parts.map(({ object }) => object));
  }

  receive({ kind }: Cue): void {
    if (kind === 'restyle') this.#needsStyle = true;
  }

  present(): void {
    const { size, lens } = this.#scene.camera;
    if (size.x === 0 || size.y === 0) return;
    const wanted = [size.x, size.y, devicePixelRatio] as const;
    if (wanted.join() !== this.#drawnSize) this.#webgl.setDrawingBufferSize(...wanted);
    this.#drawnSize = wanted.join();
    for (const part of this.#parts) {
      if (this.#needsStyle) part.restyle?.();
      part.update(this.#scene);
    }
    this.#needsStyle = false;
    this.#webgl.setViewport(0, 0, size.x, size.y);
    this.#webgl.clear();
    this.#webgl.render(this.#graph, lens);
    if (this.#scene.camera.aside > 0) this.#drawFromBehind();
  }

  #drawFromBehind(): void {
    const { size, aside, view } = this.#scene.camera;
    const side = Math.min(size.x, size.y) * BEHIND.share * aside;
    aim(this.#behind, opposite(view));
    this.#webgl.setViewport(0, size.y - BEHIND.top - side, side, side);
    this.#webgl.clearDepth();
    this.#cube.update(this.#scene, this.#behind);
    this.#webgl.render(this.#cube.object, this.#behind);
  }

  dispose(): void {
    this.#webgl.dispose();
  }
}
