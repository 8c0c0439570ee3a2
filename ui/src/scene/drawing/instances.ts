import { Color, InstancedMesh, type BufferGeometry, type Material, type Matrix4 } from 'three';

/** Many copies of one shape, in one draw call. */
export class Instances extends InstancedMesh {
  constructor(shape: BufferGeometry, material: Material, most: number) {
    super(shape, material, most);
    this.frustumCulled = false;
    this.setColorAt(0, new Color());
  }

  /** Frees its buffers and those of its shape. Its material may be shared. */
  discard(): void {
    this.removeFromParent().dispose();
    this.geometry.dispose();
  }

  empty(): void {
    this.count = 0;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  put(matrix: Matrix4, colour: Color): void {
    this.setMatrixAt(this.count, matrix);
    this.setColorAt(this.count++, colour);
  }
}
