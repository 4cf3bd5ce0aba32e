/** Shows one model in a canvas, shaded and lit as the games do it. */

import { AnimationMixer, type Group, OrthographicCamera, Scene, type Vector3, WebGLRenderer } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { clipNamed, createGltfLoader } from "../character/gltf";
import { applyShading } from "../character/shading";
import { LIT_FROM_YAW, type LightColours, Lights } from "../render/lights";

const CAMERA_DISTANCE = 100;
const SHADOW_PIXELS = 2048;
const MAX_PIXEL_RATIO = 2;

export interface ViewerOptions {
  /** Sized by CSS. */
  canvas: HTMLCanvasElement;
  glb: ArrayBuffer;
  colours: LightColours;
  /** Shadows cover a square of ground with this side. */
  groundSide: number;
}

export interface ClipTime {
  /** How long the clip has played. */
  seconds: number;
  /** While it is set, the clip is held at this share of its length. */
  phase: number | null;
}

/** What the camera sees. It stands toward +Z of `target`, raised by `tilt` radians. */
export interface Framing {
  target: Vector3;
  tilt: number;
  /** Of the picture, in the scene's units. */
  height: number;
}

export class Viewer {
  /** It starts with only the lights: the caller places `model` in it, and any scenery. */
  readonly scene = new Scene();
  readonly model: Group;
  private readonly renderer: WebGLRenderer;
  private readonly mixer: AnimationMixer;
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, CAMERA_DISTANCE * 2);

  /** Rejects where there is no WebGL, or if the file is damaged. */
  static async open(options: ViewerOptions): Promise<Viewer> {
    return new Viewer(options, await createGltfLoader().parseAsync(options.glb, ""));
  }

  private constructor(
    { canvas, colours, groundSide }: ViewerOptions,
    private readonly gltf: GLTF,
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.model = gltf.scene;
    applyShading(this.model);
    this.mixer = new AnimationMixer(this.model);
    const lights = new Lights(colours, groundSide);
    lights.setShadows(SHADOW_PIXELS);
    lights.rotation.y = -LIT_FROM_YAW;
    this.scene.add(lights);
  }

  pose(clipName: string, { seconds, phase }: ClipTime): void {
    const clip = clipNamed(this.gltf.animations, clipName);
    this.mixer.stopAllAction();
    this.mixer.clipAction(clip).play().time =
      phase === null ? seconds % clip.duration : phase * clip.duration;
    this.mixer.update(0);
  }

  /** Draws behind each of the elements that lie over the canvas. `prepare` poses the scene for one. */
  drawPanes(panes: readonly HTMLElement[], prepare: (pane: HTMLElement, aspect: number) => Framing): void {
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
      this.render(prepare(pane, width / height), width / height);
    }
    renderer.setScissorTest(false);
  }

  /** A square picture, as a data URL. It replaces what the canvas showed. */
  picture(pixels: number, framing: Framing): string {
    this.resize(pixels, pixels, 1);
    this.renderer.setViewport(0, 0, pixels, pixels);
    this.render(framing, 1);
    return this.renderer.domElement.toDataURL();
  }

  private render({ target, tilt, height }: Framing, aspect: number): void {
    const { camera } = this;
    const width = height * aspect;
    camera.rotation.set(-tilt, 0, 0);
    camera.position.set(0, Math.sin(tilt), Math.cos(tilt)).multiplyScalar(CAMERA_DISTANCE).add(target);
    Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 });
    camera.updateProjectionMatrix();
    this.renderer.render(this.scene, camera);
  }

  private resize(width: number, height: number, ratio: number): void {
    const canvas = this.renderer.domElement;
    if (canvas.width === Math.floor(width * ratio) && canvas.height === Math.floor(height * ratio)) return;
    this.renderer.setDrawingBufferSize(width, height, ratio);
  }
}
