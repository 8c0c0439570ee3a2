import { Renderer } from './drawing/renderer';
import type { Scene } from './scene';

/** How long a lost context gets to come back by itself, before a new one is made. */
const PATIENCE_MS = 800;

/** A scene's canvas. It outlives its page, because a context is slow to make and few are allowed. */
export class Screen {
  /** Missing until it is first shown, and where there is no WebGL. */
  canvas: HTMLCanvasElement | null = $state.raw(null);
  isUnavailable = $state(false);

  readonly #scene: Scene;
  readonly #hasSky: boolean;
  #close: (() => void) | null = null;

  constructor(scene: Scene, hasSky: boolean) {
    this.#scene = scene;
    this.#hasSky = hasSky;
  }

  open(): void {
    if (this.#close) return;
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', {
      alpha: true,
      antialias: true,
      // Without this, WebKitGTK can show a canvas that is drawn on demand one frame late.
      preserveDrawingBuffer: true,
    });
    this.isUnavailable = !context || context.isContextLost();
    this.canvas = this.isUnavailable ? null : canvas;
    if (!context || this.isUnavailable) return;

    const renderer = new Renderer(this.#scene, canvas, context, this.#hasSky);
    const leaveScene = this.#scene.add(renderer);
    this.#close = () => {
      leaveScene();
      renderer.dispose();
    };
    let replacing: ReturnType<typeof setTimeout> | undefined;
    canvas.addEventListener('webglcontextlost', () => {
      replacing = setTimeout(() => this.#replace(), PATIENCE_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(replacing);
      this.#scene.send({ kind: 'restyle' });
    });
    this.#scene.send({ kind: 'restyle' });
  }

  #replace(): void {
    this.#close?.();
    this.#close = null;
    this.open();
  }
}
