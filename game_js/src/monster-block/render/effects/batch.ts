import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  type Texture,
  type Vector3,
} from "three";
import { colour } from "../colours";
import { BEHIND_MONSTER } from "../stencil";

const CORNERS = 4;
const onScreen = new Color();

export type Quad = readonly [Vector3, Vector3, Vector3, Vector3];

/** Flat, unlit quads that are written afresh for each frame and drawn in one call. The overflow is dropped. */
export class Batch extends Mesh<BufferGeometry, MeshBasicMaterial> {
  quads = 0;

  constructor(
    private readonly capacity: number,
    order: number,
    options: { depthTest: boolean; map?: Texture },
  ) {
    const look = { vertexColors: true, transparent: true, depthWrite: false, forceSinglePass: true };
    super(
      new BufferGeometry(),
      new MeshBasicMaterial({ ...look, ...BEHIND_MONSTER, side: DoubleSide, ...options }),
    );
    for (const [name, size] of Object.entries({ position: 3, color: 4, uv: 2 })) {
      const values = new Float32Array(capacity * CORNERS * size);
      this.geometry.setAttribute(name, new BufferAttribute(values, size).setUsage(DynamicDrawUsage));
    }
    const firsts = Array.from({ length: capacity }, (_, quad) => quad * CORNERS);
    this.geometry.setIndex(firsts.flatMap((first) => [0, 1, 2, 0, 2, 3].map((corner) => first + corner)));
    // The colours and the map are given as the screen takes them, which spares converting each pixel.
    this.material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace("#include <colorspace_fragment>", "");
    };
    this.renderOrder = order;
    this.frustumCulled = false;
  }

  /** Corners go round from the bottom left. `span` is the part of the texture's width to show. */
  quad(corners: Quad, paint: string, opacity: number, span: readonly [number, number] = [0, 1]): void {
    if (this.quads === this.capacity) return;
    const { r, g, b } = onScreen.copyLinearToSRGB(colour(paint));
    corners.forEach(({ x, y, z }, corner) => {
      const vertex = this.quads * CORNERS + corner;
      this.geometry.getAttribute("position").setXYZ(vertex, x, y, z);
      this.geometry.getAttribute("color").setXYZW(vertex, r, g, b, opacity);
      this.geometry.getAttribute("uv").setXY(vertex, span[corner % 3 ? 1 : 0], corner < 2 ? 0 : 1);
    });
    this.quads++;
  }

  redraw(write: () => void): void {
    this.quads = 0;
    write();
    this.visible = this.quads > 0;
    this.geometry.setDrawRange(0, this.quads * 6);
    for (const attribute of Object.values(this.geometry.attributes)) attribute.needsUpdate = this.visible;
  }
}
