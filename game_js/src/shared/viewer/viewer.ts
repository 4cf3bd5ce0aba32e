/** Draws models in a canvas, lit as the games do it. */

import {
  type Camera,
  MathUtils,
  OrthographicCamera,
  PerspectiveCamera,
  Scene,
  type Vector3,
  WebGLRenderer,
} from "three";
import { LIT_FROM_YAW, type LightColours, Lights } from "../render/lights";

const FLAT_DISTANCE = 100;
const SHADOW_PIXELS = 2048;
const MAX_PIXEL_RATIO = 2;

/** What a camera sees. It stands toward +Z of `target`, raised by `tilt` and carried round by `yaw` radians. */
export interface Framing {
  target: Vector3;
  tilt: number;
  yaw?: number;
  /** Of the picture at the target, in the scene's units. */
  height: number;
  /** In degrees. Without it, there is no perspective. */
  fieldOfView?: number;
}

export function cameraFor({ target, tilt, yaw = 0, height, fieldOfView }: Framing, aspect: number): Camera {
  const [across, up] = [(height * aspect) / 2, height / 2];
  const distance = fieldOfView ? up / Math.tan(MathUtils.degToRad(fieldOfView / 2)) : FLAT_DISTANCE;
  const camera = fieldOfView
    ? new PerspectiveCamera(fieldOfView, aspect, distance / 20, distance + FLAT_DISTANCE)
    : new OrthographicCamera(-across, across, up, -up, 1, distance * 2);
  camera.rotation.set(-tilt, yaw, 0, "YXZ");
  camera.position.set(0, 0, distance).applyEuler(camera.rotation).add(target);
  camera.updateMatrixWorld();
  return camera;
}

export class Viewer {
  /** It starts with only the lights. */
  readonly scene = new Scene();
  private readonly renderer: WebGLRenderer;
  private readonly lights: Lights;

  /** The canvas is sized by CSS, and shadows cover a square of ground with this side. Throws without WebGL. */
  constructor(canvas: HTMLCanvasElement, colours: LightColours, groundSide: number) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.lights = new Lights(colours, groundSide);
    this.lights.setShadows(SHADOW_PIXELS);
    this.scene.add(this.lights);
  }

  /** Draws behind each of the elements that lie over the canvas. `prepare` poses the scene for one. */
  drawPanes(panes: readonly HTMLElement[], prepare: (pane: HTMLElement, aspect: number) => Camera): void {
    const { renderer } = this;
    const whole = renderer.domElement.getBoundingClientRect();
    this.resize(whole.width, whole.height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    renderer.clear();
    renderer.setScissorTest(true);
    for (const pane of panes) {
      const { left, bottom, width, height } = pane.getBoundingClientRect();
      if (width === 0) continue;
      renderer.setViewport(left - whole.left, whole.bottom - bottom, width, height);
      renderer.setScissor(left - whole.left, whole.bottom - bottom, width, height);
      this.render(prepare(pane, width / height));
    }
    renderer.setScissorTest(false);
  }

  /** A square picture, as a data URL. It replaces what the canvas showed. */
  picture(pixels: number, framing: Framing): string {
    this.resize(pixels, pixels, 1);
    this.renderer.setViewport(0, 0, pixels, pixels);
    this.render(cameraFor(framing, 1));
    return this.renderer.domElement.toDataURL();
  }

  /** Gives the canvas's context back, as a page may have only a few. */
  dispose(): void {
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private render(camera: Camera): void {
    this.lights.rotation.y = camera.rotation.y - LIT_FROM_YAW;
    this.renderer.render(this.scene, camera);
  }

  private resize(width: number, height: number, ratio: number): void {
    const canvas = this.renderer.domElement;
    if (canvas.width === Math.floor(width * ratio) && canvas.height === Math.floor(height * ratio)) return;
    this.renderer.setDrawingBufferSize(width, height, ratio);
  }
}
