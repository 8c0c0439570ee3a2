// Meshes from a solid's polygons. They have few triangles, because a device without a GPU sets
// each one up while the script waits.

import { BufferGeometry, Float32BufferAttribute, Triangle, Vector3 } from 'three';

import type { Solid } from '../../backend';
import { inset, widthOf, type Flat } from '../../cube2d/polygon';

const CORNER_SEGMENTS = 5;
/** A sticker's corners are arcs about points that lie this share of its width inside its outline. */
const CORNER_INSET = 0.22;
/** From the middle outwards: the radius of those arcs, the height, and how far the surface leans. */
const STICKER_RINGS = [
  [0.115, 0.02, 0.07],
  [0.14, -0.002, 1],
] as const;
/** The share of a piece's face that stays flat, and the share of its size that a piece keeps. */
const [FLAT_SHARE, PIECE_SHARE] = [0.87, 0.99];

/** A piece with bevelled edges, which smooth normals make look round. */
export function pieceShape(body: Solid['bodies'][number]): BufferGeometry {
  const mesh = new MeshBuilder();
  const mean = (points: Vector3[]): Vector3 =>
    points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
  const corners = body.flatMap((face) => {
    const points = face.map((point) => new Vector3(...point).multiplyScalar(PIECE_SHARE));
    const [middle, normal] = [mean(points), new Triangle(...points).getNormal(new Vector3())];
    const first = mesh.count;
    return points.map((corner, at) => {
      const point = middle.clone().lerp(corner, FLAT_SHARE);
      const [own, next] = [mesh.vertex(point, normal), first + ((at + 1) % points.length)];
      if (at > 0 && next !== first) mesh.triangle(first, own, next);
      return { corner, point, normal, own, next };
    });
  });
  const tips = new Map<number, number>();
  const isAt = (corner: Vector3, vertex: number): boolean =>
    (corners[vertex]?.corner.distanceTo(corner) ?? 1) < 1e-3;
  for (const { corner, own, next } of corners) {
    const meeting = corners.filter((other) => isAt(corner, other.own));
    const key = meeting[0]?.own ?? own;
    const tip =
      tips.get(key) ??
      mesh.vertex(
        mean(meeting.map(({ point }) => point)).lerp(corner, 0.2),
        mean(meeting.map(({ normal }) => normal)).normalize(),
      );
    tips.set(key, tip);
    // The face across this side has the same side, the other way round.
    const end = corners[next]?.corner ?? corner;
    const across = corners.find((other) => isAt(end, other.own) && isAt(corner, other.next));
    if (!across) continue;
    mesh.triangle(next, own, across.next);
    mesh.triangle(across.next, own, tip);
  }
  return mesh.geometry();
}

/** A rounded, slightly domed tile that is one unit wide and faces along z. */
export function stickerShape(outline: readonly Flat[]): BufferGeometry {
  const [mesh, width] = [new MeshBuilder(), widthOf(outline)];
  const rim = inset(outline, CORNER_INSET * width).flatMap(({ at: [x, y], normals }) => {
    const [from = 0, to = 0] = normals.map(([right, down]) => Math.atan2(-down, right));
    const sweep = (to - from + 2 * Math.PI) % (2 * Math.PI);
    return Array.from({ length: CORNER_SEGMENTS + 1 }, (_, step) => {
      const angle = from + (sweep * step) / CORNER_SEGMENTS;
      return [
        new Vector3(x / width, -y / width),
        new Vector3(Math.cos(angle), Math.sin(angle)),
      ] as const;
    });
  });
  mesh.vertex(new Vector3(0, 0, STICKER_RINGS[0][1]), new Vector3(0, 0, 1));
  STICKER_RINGS.forEach(([radius, height, lean], ring) => {
    const first = mesh.count;
    rim.forEach(([centre, outwards], step) => {
      const here = mesh.vertex(
        centre.clone().addScaledVector(outwards, radius).setZ(height),
        outwards.clone().multiplyScalar(lean).setZ(1),
      );
      const next = first + ((step + 1) % rim.length);
      mesh.triangle(ring === 0 ? 0 : here - rim.length, here, next);
      if (ring > 0) mesh.triangle(here - rim.length, next, next - rim.length);
    });
  });
  return mesh.geometry();
}

class MeshBuilder {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #triangles: number[] = [];

  get count(): number {
    return this.#positions.length / 3;
  }

  /** Returns its index. */
  vertex(position: Vector3, normal: Vector3): number {
    this.#positions.push(...position);
    this.#normals.push(...normal);
    return this.count - 1;
  }

  /** Anticlockwise as seen from outside. */
  triangle(...vertices: [number, number, number]): void {
    this.#triangles.push(...vertices);
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setIndex(this.#triangles);
  }
}
