// Decodes a Draco primitive with Google's decoder, as Three.js distributes it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";

const require = createRequire(import.meta.url);
const wrapper = require.resolve("three/examples/jsm/libs/draco/gltf/draco_wasm_wrapper.js");
// The wrapper is a classic script inside a package of modules, so it can be neither imported nor required.
const createModule = compileFunction(`${readFileSync(wrapper, "utf8")}\nreturn DracoDecoderModule;`, [
  "require",
  "__dirname",
])(require, dirname(wrapper));
const draco = await createModule({ wasmBinary: readFileSync(`${dirname(wrapper)}/draco_decoder.wasm`) });

const COMPONENTS = {
  5120: [draco.DT_INT8, 1],
  5121: [draco.DT_UINT8, 1],
  5122: [draco.DT_INT16, 2],
  5123: [draco.DT_UINT16, 2],
  5125: [draco.DT_UINT32, 4],
  5126: [draco.DT_FLOAT32, 4],
};

export function decodeDraco(data, { layout, mostFaces }) {
  const decoder = new draco.Decoder();
  const mesh = new draco.Mesh();
  try {
    const status = decoder.DecodeArrayToMesh(data, data.length, mesh);
    if (!status.ok()) throw new Error(status.error_msg());
    if (mesh.num_faces() > mostFaces) throw new Error("it holds more triangles than it states");
    const indices = copyOut(mesh.num_faces() * 12, (size, at) =>
      decoder.GetTrianglesUInt32Array(mesh, size, at),
    );
    return [indices, ...layout.map(([id, component]) => readAttribute(decoder, mesh, id, component))];
  } finally {
    draco.destroy(mesh);
    draco.destroy(decoder);
  }
}

function readAttribute(decoder, mesh, id, component) {
  const attribute = decoder.GetAttributeByUniqueId(mesh, id);
  if (draco.getPointer(attribute) === 0) throw new Error(`it has no attribute ${id}`);
  const [type, bytes] = COMPONENTS[component];
  return copyOut(mesh.num_points() * attribute.num_components() * bytes, (size, at) =>
    decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, size, at),
  );
}

function copyOut(size, fill) {
  const at = draco._malloc(size);
  try {
    if (!fill(size, at)) throw new Error("an array could not be read");
    return draco.HEAPU8.slice(at, at + size);
  } finally {
    draco._free(at);
  }
}
