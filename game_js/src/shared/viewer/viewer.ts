/** Draws one monster into several panes of one canvas, in a different clip in each. */

import { AnimationMixer, OrthographicCamera, Vector3, WebGLRenderer } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { ReportData } from "../../report/data";
import { buildScenery } from "../../report/scenery";

const CAMERA_DISTANCE = 100;
const PLAN_PIXELS = 512;
/** How much of the building stays in frame, in game units. */
const BUILDING_SHOWN = 1.9;

export interface View {
  /** The turntable's angle and the camera's, in radians. */
  turn: number;
  tilt: number;
  /** How long the clips have played. */
  seconds: number;
  /** While it is set, every clip is held at this share of its length. */
  phase: number | null;
}

export interface Viewer {
  draw(view: View): void;
  /** The idle monster from above, facing up, filling the square around its turning circle. */
  plan(): string;
}

export async function createViewer(
  canvas: HTMLCanvasElement,
  panes: HTMLElement[],
  facts: ReportData,
  model: ArrayBuffer,
): Promise<Viewer> {
  const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
  renderer.shadowMap.enabled = true;
  const gltf = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(model, "");
  gltf.scene.traverse((part) => Object.assign(part, { castShadow: true, frustumCulled: false }));
  const set = buildScenery(facts, gltf.scene);
  const mixer = new AnimationMixer(gltf.scene);
  const camera = new OrthographicCamera(-1, 1, 1, -1, 1, CAMERA_DISTANCE * 2);

  function pose(name: string | undefined, { seconds, phase }: Pick<View, "seconds" | "phase">): void {
    const clip = gltf.animations.find((candidate) => candidate.name === name);
    if (!clip) throw new Error(`The model has no clip named ${name}.`);
    mixer.stopAllAction();
    mixer.clipAction(clip).play().time = phase === null ? seconds % clip.duration : phase * clip.duration;
    mixer.update(0);
  }

  function shoot(target: Vector3, tilt: number, width: number, height: number): void {
    camera.rotation.set(-tilt, 0, 0);
    camera.position.set(0, Math.sin(tilt), Math.cos(tilt)).multiplyScalar(CAMERA_DISTANCE).add(target);
    Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2 });
    camera.updateProjectionMatrix();
    renderer.render(set.scene, camera);
  }

  function frame(tilt: number, aspect: number): void {
    const tallest = Math.max(facts.height * 1.15, facts.building.floors * facts.building.floorHeight + 0.8);
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    const below = set.radius * sin + 0.7;
    const above = Math.max(tallest * cos + facts.circle.radius * sin * 0.5, below);
    const height = Math.max(above + below, (set.radius * 2 + BUILDING_SHOWN + 0.4) / aspect);
    const middle = (above - below) / 2;
    const target = new Vector3(0.2 - BUILDING_SHOWN / 2, middle * cos, -middle * sin);
    shoot(target, tilt, height * aspect, height);
  }

  function resize(width: number, height: number, ratio: number): void {
    if (canvas.width === Math.floor(width * ratio) && canvas.height === Math.floor(height * ratio)) return;
    renderer.setDrawingBufferSize(width, height, ratio);
  }

  return {
    draw(view) {
      const whole = canvas.getBoundingClientRect();
      resize(whole.width, whole.height, Math.min(devicePixelRatio, 2));
      renderer.setScissorTest(false);
      renderer.clear();
      renderer.setScissorTest(true);
      set.turntable.rotation.y = view.turn;
      for (const pane of panes) {
        const { left, bottom, width, height } = pane.getBoundingClientRect();
        if (width === 0) continue;
        renderer.setViewport(left - whole.left, whole.bottom - bottom, width, height);
        renderer.setScissor(left - whole.left, whole.bottom - bottom, width, height);
        pose(pane.dataset.clip, view);
        frame(view.tilt, width / height);
      }
    },
    plan() {
      resize(PLAN_PIXELS, PLAN_PIXELS, 1);
      renderer.setScissorTest(false);
      for (const prop of set.props) prop.visible = false;
      set.turntable.rotation.y = Math.PI;
      pose("idle", { seconds: 0, phase: 0 });
      shoot(new Vector3(), Math.PI / 2, facts.circle.radius * 2, facts.circle.radius * 2);
      for (const prop of set.props) prop.visible = true;
      return canvas.toDataURL();
    },
  };
}
