import { Color, InstancedMesh, type BufferGeometry, type Material, type Matrix4 } from 'three';

const MOST_INSTANCES = 54;

/** Many copies of one shape, in one draw call. */
export class Instances extends InstancedMesh {
  constructor(shape: BufferGeometry, material: Material) {
    super(shape, material, MOST_INSTANCES);
    this.frustumCulled = false;
    this.setColorAt(0, new Color());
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
