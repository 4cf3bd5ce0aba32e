import { DirectionalLight, Group, HemisphereLight, Vector3 } from "three";

export type LightColours = Record<"sky" | "bounce" | "sun" | "fill", string>;

/** The lights are placed for a camera that stands at this yaw. */
export const LIT_FROM_YAW = 0.71;
export const TO_SUN: Readonly<Vector3> = new Vector3(-0.42, 0.85, 0.6);
const SHADOW_BIAS = -0.0012;

/** A warm sky, a soft sun and a cool fill. */
export class Lights extends Group {
  private readonly sun: DirectionalLight;

  /** Shadows cover a square of ground with this side. */
  constructor(colours: LightColours, groundSide: number) {
    super();
    this.sun = new DirectionalLight(colours.sun, 1.9);
    const fill = new DirectionalLight(colours.fill, 0.75);
    fill.position.set(1, 0.35, 0.1);
    this.sun.position.copy(TO_SUN).multiplyScalar(groundSide);
    this.sun.castShadow = true;
    const reach = groundSide * 0.72;
    Object.assign(this.sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
    Object.assign(this.sun.shadow.camera, { near: groundSide * 0.4, far: groundSide * 1.9 });
    this.sun.shadow.normalBias = 0.07;
    this.add(new HemisphereLight(colours.sky, colours.bounce, 1.95), this.sun, fill);
  }

  /** The side of the shadow map; 0 is no shadows. Neither compiles a shader, so it can change in a round. */
  setShadows(side: number): void {
    const { shadow } = this.sun;
    shadow.autoUpdate = side > 0;
    // A bias beyond the far plane makes every pixel skip the lookup.
    shadow.bias = side > 0 ? SHADOW_BIAS : 2;
    if (side === 0 || side === shadow.mapSize.x) return;
    shadow.mapSize.setScalar(side);
    shadow.radius = side / 1400;
    shadow.map?.depthTexture?.dispose();
    shadow.map?.dispose();
    shadow.map = null;
  }
}
