// Three.js's renderer names all its features, so no bundler can drop one. This cuts those that a game with
// matte materials, three lights and a plain background never uses. A name that is gone fails the build.
import { readFileSync } from "node:fs";
import { parseAst } from "vite";

const NOTHING = "class { get() { return null } dispose() {} }";
const STAND_INS = {
  WebXRManager:
    "class extends EventDispatcher { enabled = false; getEnvironmentBlendMode() {} dispose() {} }",
  WebGLEnvironments: NOTHING,
  WebGLUniformsGroups: NOTHING,
  WebGLOutput: "null",
  BackgroundBlurGenerator: "null",
  getDFGLUT: "() => null",
};
/** Functions within the renderer that only other materials, fog, or a picture for a background call on. */
const EMPTIED = [
  ...["Phong", "Toon", "Standard", "Physical", "Matcap", "Sprites", "Distance"].map(
    (kind) => `refreshUniforms${kind}`,
  ),
  ...["refreshFogUniforms", "renderTransmissionPass", "VSMPass", "getBlurred", "addToRenderList"],
  ...["uploadCubeTexture", "updateVideoTexture"],
];
const PROGRAMS = /^(meshlambert|meshbasic|depth|points)_(vert|frag)$|^colorspace_pars_fragment$/;
/** Each is wholly within an `#ifdef` that is never true. */
const IDLE_CHUNKS = /^(envmap|lightprobes|batching|alphahash|bumpmap|clipping_planes|logdepthbuf|fog)_/;
/** The pipeline ships none of them. */
const GLTF_EXTENSIONS = /GLTF(Materials(?!EmissiveStrength)\w+|TextureBasisU|Lights)Extension/;

export const leanThree = {
  name: "lean-three",
  load: {
    filter: { id: /three\/(build\/three\.module|examples\/jsm\/loaders\/GLTFLoader)\.js$/ },
    handler(file) {
      const code = readFileSync(file, "utf8");
      const nodes = within(parseAst(code));
      const edits = file.endsWith("GLTFLoader.js") ? loaderEdits(code, nodes) : rendererEdits(nodes);
      return edits
        .sort(([a], [b]) => b.start - a.start)
        .reduce((text, [{ start, end }, put]) => text.slice(0, start) + put + text.slice(end), code);
    },
  },
  renderChunk(code, { modules }) {
    const core = Object.entries(modules).find(([file]) => file.endsWith("three.core.js"))[1].code;
    const start = code.indexOf(core);
    if (start < 0) throw new Error("Three.js's core was not found in the bundle.");
    const letters = code.split("");
    // Blanked, so that the source map holds.
    for (const method of uncalledMethods(parseAst(code), start, start + core.length))
      for (let at = method.start; at < method.end; at++) if (letters[at] !== "\n") letters[at] = " ";
    return { code: letters.join(""), map: null };
  },
};

/** The methods between two offsets whose names nothing mentions but other such methods. */
function uncalledMethods(program, from, to) {
  const [mentioned, waiting] = [new Set(), new Set()];
  const isOptional = ({ type, kind, computed, start, end }) =>
    type === "MethodDefinition" && kind === "method" && !computed && start >= from && end <= to;
  const read = (root) => {
    for (const node of within(root, isOptional)) {
      if (isOptional(node)) waiting.add(node);
      else mentioned.add(node.name ?? node.value?.cooked ?? node.value);
    }
  };
  read(program);
  for (let before = 0; before < mentioned.size; ) {
    before = mentioned.size;
    for (const method of waiting)
      if (mentioned.has(method.key.name) && waiting.delete(method)) read(method.value);
  }
  return waiting;
}

function within(node, isLeaf = () => false, found = []) {
  if (node.type) found.push(node);
  if (isLeaf(node)) return found;
  for (const child of Object.values(node))
    if (child && typeof child === "object") within(child, isLeaf, found);
  return found;
}

function rendererEdits(nodes) {
  const declarations = nodes.filter(({ id }) => id);
  const named = (name) => {
    const found = declarations.filter(({ id }) => id.name === name);
    if (found.length !== 1) throw new Error(`Three.js declares ${name} ${found.length} times.`);
    return found[0];
  };
  return [
    ...Object.entries(STAND_INS).map(([name, put]) => [named(name), `const ${name} = ${put};`]),
    ...EMPTIED.map((name) => [named(name).body, "{}"]),
    ...shaderEdits(named),
  ];
}

function shaderEdits(named) {
  const chunks = new Map(named("ShaderChunk").init.properties.map(({ key, value }) => [key.name, value]));
  const textOf = (name) => (IDLE_CHUNKS.test(name) ? "" : named(chunks.get(name).name).init.value);
  const used = new Set([...chunks.keys()].filter((name) => PROGRAMS.test(name)));
  for (const name of used) for (const [, part] of textOf(name).matchAll(/#include +<(\w+)>/g)) used.add(part);
  return [...chunks].map(([name, value]) => [
    value,
    JSON.stringify(used.has(name) ? textOf(name).replace(/^\t+/gm, "") : "#error Left out by lean-three.mjs"),
  ]);
}

function loaderEdits(code, nodes) {
  const registrations = nodes.filter(
    ({ type, expression, start, end }) =>
      type === "ExpressionStatement" &&
      expression.callee?.property?.name === "register" &&
      GLTF_EXTENSIONS.test(code.slice(start, end)),
  );
  if (registrations.length === 0) throw new Error("GLTFLoader no longer registers its extensions so.");
  return registrations.map((node) => [node, ""]);
}
