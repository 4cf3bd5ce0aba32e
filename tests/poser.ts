// Poses a GLB with Three.js, in Node or in a browser, for the tests to hold the pipeline against.

import { AnimationMixer, Vector3 } from "../game_js/node_modules/three/build/three.module.js";
import { MeshoptDecoder } from "../game_js/node_modules/three/examples/jsm/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "../game_js/node_modules/three/examples/jsm/loaders/GLTFLoader.js";

/** A clip's index, a time in seconds, and a weight. */
type Layer = [number, number, number];

/** A node with several primitives becomes a group of meshes, which are no nodes themselves. */
function meshesInFileOrder(scene, nodes) {
  const meshes = [];
  scene.traverse((part) => part.isMesh && meshes.push(part));
  const nodeOf = (part) => (nodes.includes(part) ? nodes.indexOf(part) : nodeOf(part.parent));
  return meshes.sort((one, other) => nodeOf(one) - nodeOf(other));
}

function drawnVertices({ index, attributes }): Iterable<number> {
  return index ? new Set(index.array.slice().sort()) : Array(attributes.position.count).keys();
}

async function poseModel(base64: string, mixes: Layer[][]): Promise<string> {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  // Node cannot decode pictures, and poses do not need them.
  loader.register(() => ({ name: "EXT_texture_webp", loadTexture: () => Promise.resolve(null) }));
  const bytes =
    typeof Buffer === "undefined"
      ? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
      : new Uint8Array(Buffer.from(base64, "base64"));
  const { scene, animations, parser } = await loader.parseAsync(bytes.buffer, "");
  const meshes = meshesInFileOrder(scene, await parser.getDependencies("node"));
  const mixer = new AnimationMixer(scene);
  const drawn = meshes.map((mesh) => [...drawnVertices(mesh.geometry)]);
  const [points, point] = [new Float32Array(mixes.length * drawn.flat().length * 3), new Vector3()];
  let filled = 0;
  for (const layers of mixes) {
    mixer.stopAllAction();
    for (const [clip, time, weight] of layers)
      Object.assign(mixer.clipAction(animations[clip]).play(), { time, weight });
    mixer.update(0);
    scene.updateMatrixWorld(true);
    for (const [index, mesh] of meshes.entries()) {
      for (const vertex of drawn[index]) {
        mesh
          .getVertexPosition(vertex, point)
          .applyMatrix4(mesh.matrixWorld)
          .toArray(points, 3 * filled++);
      }
    }
  }
  const packed = new Uint8Array(points.buffer);
  if (typeof Buffer !== "undefined") return Buffer.from(packed.buffer).toString("base64");
  const chunks = Array.from({ length: Math.ceil(packed.length / 8192) }, (_, chunk) =>
    String.fromCharCode(...packed.subarray(chunk * 8192, (chunk + 1) * 8192)),
  );
  return btoa(chunks.join(""));
}

Object.assign(globalThis, { poseModel });
