import { MathUtils, PerspectiveCamera, Ray, Vector2, Vector3 } from 'three';

import { axesOf, BELOW, DISTANCE, HOME } from '../cube2d/view';
import type { Component, Cue, View } from './cues';

const LEFT: View = { yaw: -30, pitch: 26 };
const AROUND_RIGHT: View = { yaw: 58, pitch: 30 };
/** The radius that has to fit the stage: the cube's corners, and some room around them. */
const FRAMING = 3;
/** To make room for the view from behind, the cube shrinks, and moves right and down the stage. */
const ASIDE = { shrink: 0.25, right: 0.13, down: 0.05 };
const ZOOM = { least: 0.5, most: 1.7 };
/** An eased move covers two thirds of what is left in this time. */
const EASE_MS = 75;
const CLOSE_ENOUGH = { yaw: 0.05, pitch: 0.05, radius: 0.002, aside: 0.002 };

type Pose = View & { radius: number; aside: number };

/** Orbits the cube, always upright. */
export class Camera implements Component {
  readonly lens = new PerspectiveCamera(30, 1, 2, 30);
  /** The stage, in CSS pixels. */
  readonly size = new Vector2();

  #pose: Pose = { ...HOME, radius: FRAMING, aside: 0 };
  #chosen: View = HOME;
  /** Where to look for the move that is pointed out, unless the user has chosen a view. */
  #lean: View = HOME;
  #zoom = 1;
  #showsHiddenFaces = false;

  constructor() {
    this.#refresh();
  }

  get view(): View {
    return { yaw: this.#pose.yaw, pitch: this.#pose.pitch };
  }

  /** Where it is going. */
  get finalView(): View {
    return { yaw: this.#goal.yaw, pitch: this.#goal.pitch };
  }

  /** How far the view from behind has opened, from 0 to 1. */
  get aside(): number {
    return this.#pose.aside;
  }

  get isHome(): boolean {
    return this.#chosen === HOME && this.#zoom === 1;
  }

  /** The size on the stage of one unit at the cube's centre. */
  get pixelsPerUnit(): number {
    return Math.min(this.size.x, this.size.y) / 2 / this.#pose.radius;
  }

  receive(cue: Cue): void {
    switch (cue.kind) {
      case 'orbit': {
        const from = cue.eased ? this.#goal : this.#pose;
        const pitch = MathUtils.clamp(from.pitch + cue.by.pitch, -90, 90);
        this.#chosen = { yaw: from.yaw + cue.by.yaw, pitch };
        if (!cue.eased) this.#pose = { ...this.#pose, ...this.#chosen };
        break;
      }
      case 'look':
        this.#chosen = cue.view;
        this.#unwind();
        break;
      case 'home':
        [this.#chosen, this.#zoom] = [HOME, 1];
        this.#unwind();
        break;
      case 'zoom':
        this.#zoom = MathUtils.clamp(this.#zoom * cue.factor, ZOOM.least, ZOOM.most);
        break;
      case 'hiddenFaces':
        this.#showsHiddenFaces = cue.shown;
        break;
      case 'pointing':
        this.#lean = viewOf(cue.side) ?? viewOfOne(cue.crossed) ?? viewOfHidden(cue.marked) ?? HOME;
        break;
      case 'resize':
        this.size.set(cue.width, cue.height);
        break;
      default:
        return;
    }
    this.#refresh();
  }

  advance(elapsedMs: number): boolean {
    const goal = this.#goal;
    const left = Math.exp(-elapsedMs / EASE_MS);
    let isMoving = false;
    for (const key of ['yaw', 'pitch', 'radius', 'aside'] as const) {
      const gap = (this.#pose[key] - goal[key]) * left;
      const isThere = Math.abs(gap) < CLOSE_ENOUGH[key];
      this.#pose[key] = isThere ? goal[key] : goal[key] + gap;
      isMoving ||= !isThere;
    }
    this.#refresh();
    return isMoving;
  }

  /** Where a point appears on the stage. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.lens);
    return new Vector2(((1 + x) / 2) * this.size.x, ((1 - y) / 2) * this.size.y);
  }

  /** The line of sight through a point on the stage. */
  ray({ x, y }: Vector2): Ray {
    const far = new Vector3((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y, 1);
    const eye = this.lens.position.clone();
    return new Ray(eye, far.unproject(this.lens).sub(eye).normalize());
  }

  get #goal(): Pose {
    const view = this.#chosen === HOME ? this.#lean : this.#chosen;
    const aside = Number(this.#showsHiddenFaces);
    return { ...view, radius: (FRAMING * (1 + ASIDE.shrink * aside)) / this.#zoom, aside };
  }

  /** Drops whole turns, so that the camera takes the short way round. */
  #unwind(): void {
    this.#pose.yaw -= 360 * Math.round((this.#pose.yaw - this.#goal.yaw) / 360);
  }

  #refresh(): void {
    const { lens } = this;
    const { radius, aside } = this.#pose;
    const [width, height] = [this.size.x || 1, this.size.y || 1];
    const halfHeight = radius / Math.min(1, width / height);
    lens.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight / DISTANCE));
    const shift = -aside * Math.min(width, height);
    lens.setViewOffset(width, height, shift * ASIDE.right, shift * ASIDE.down, width, height);
    aim(lens, this.#pose);
  }
}

/** Points a lens at the cube. */
export function aim(lens: PerspectiveCamera, { yaw, pitch }: View): void {
  lens.rotation.set(MathUtils.degToRad(-pitch), MathUtils.degToRad(yaw), 0, 'YXZ');
  lens.position.set(0, 0, DISTANCE).applyEuler(lens.rotation);
  lens.updateMatrixWorld();
}

/** The back and the bottom are out of sight from home, so the camera leans towards them. */
function viewOf(side: Vector3 | null): View | undefined {
  if (side && side.y < 0) return BELOW;
  return side && side.z < 0 ? { yaw: 30, pitch: 50 } : undefined;
}

/** The nearest view from which one of these faces is plain to see, where an arrow has to lie on it. */
function viewOfOne(faces: Vector3[] = []): View | undefined {
  const shows = (view: View): boolean =>
    faces.some(
      (face) =>
        face
          .clone()
          .normalize()
          .dot(new Vector3(...axesOf(view)[2])) > 0.3,
    );
  return [HOME, LEFT, BELOW, AROUND_RIGHT].find(shows);
}

/** Likewise for stickers that all face left, down or back, if the front can stay in view. */
function viewOfHidden(faces: Vector3[]): View | undefined {
  if (faces.some(({ x, y, z }) => Math.max(x, y, z) > 0)) return undefined;
  if (faces.some(({ y }) => y < 0)) return BELOW;
  return faces.some(({ x }) => x < 0) ? LEFT : undefined;
}
