// The yardstick for a frame: the platform and 16 boxes, under the game's own lights, shadows and camera.
import { palette, tuning } from "#data";
import {
  BoxGeometry,
  Color,
  Mesh,
  MeshLambertMaterial,
  Scene,
  WebGLRenderer,
} from "../game_js/node_modules/three/build/three.module.js";
import { CameraRig } from "../game_js/src/monster-block/render/camera";
import { Lights } from "../game_js/src/shared/render/lights";

interface Setting {
  buildings: { x: number; z: number; width: number; height: number; depth: number }[];
  eye: { x: number; y: number; z: number };
  shadows: number;
}

/** Returns what draws one frame and gives its canvas. */
function bareScene({ buildings, eye, shadows }: Setting): () => HTMLCanvasElement {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  renderer.setSize(innerWidth, innerHeight);
  const [scene, lights, rig] = [
    new Scene(),
    new Lights(palette.light, tuning.city.platform),
    new CameraRig(),
  ];
  scene.background = new Color(palette.scene.backdrop);
  lights.setShadows(shadows);
  scene.add(lights);
  rig.resize(innerWidth, innerHeight);
  rig.camera.position.copy(eye);
  const material = new MeshLambertMaterial({ color: palette.scene.road });
  const platform = { x: 0, z: 0, width: tuning.city.platform, height: 2.6, depth: tuning.city.platform };
  for (const box of [platform, ...buildings]) {
    const mesh = new Mesh(new BoxGeometry(box.width, box.height, box.depth), material);
    mesh.position.set(box.x, (box === platform ? -box.height : box.height) / 2, box.z);
    scene.add(Object.assign(mesh, { castShadow: box !== platform, receiveShadow: true }));
  }
  return () => {
    renderer.render(scene, rig.camera);
    return renderer.domElement;
  };
}

Object.assign(globalThis, { bareScene });
