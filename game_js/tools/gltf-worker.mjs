// Serves the pipeline's glTF jobs over stdin and stdout, until stdin closes.
// A message is a 32-bit length, that much JSON, then one blob for each of the JSON's `sizes`.
import { readSync, writeSync } from "node:fs";
import { pack } from "gltfpack";

const jobs = {
  async pack(options, [glb]) {
    const blobs = [];
    await pack(["-i", "in.glb", "-o", "out.glb", ...options], {
      read: () => glb,
      write: (_, data) => blobs.push(data),
    });
    return { blobs };
  },

  async validate(_, [glb]) {
    const { validateBytes } = await import("gltf-validator");
    const { issues } = await validateBytes(glb, { writeTimestamp: false });
    const errors = issues.messages.filter(({ severity }) => severity === 0);
    return { result: errors.map(({ code, pointer, message }) => `${code} at ${pointer}: ${message}`) };
  },

  async meshopt(views, sources) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    const blobs = views.map(({ count, byteStride, mode, filter }, index) => {
      const target = new Uint8Array(count * byteStride);
      MeshoptDecoder.decodeGltfBuffer(target, count, byteStride, sources[index], mode, filter);
      return target;
    });
    return { blobs };
  },

  async draco(options, [data]) {
    const { decodeDraco } = await import("./gltf-draco.mjs");
    return { blobs: decodeDraco(data, options) };
  },

  async simplify({ indexCount, weights, flags }, [indices, positions, attributes, locks]) {
    const { MeshoptSimplifier } = await import("meshoptimizer/simplifier");
    await MeshoptSimplifier.ready;
    const corners = new Uint32Array(indices.buffer);
    const points = new Float32Array(positions.buffer);
    const values = new Float32Array(attributes.buffer);
    const [kept, error] = flags.includes("Sloppy")
      ? MeshoptSimplifier.simplifySloppy(corners, points, 3, null, indexCount, 1)
      : MeshoptSimplifier.simplifyWithAttributes(
          corners,
          points,
          3,
          values,
          weights.length,
          weights,
          locks,
          indexCount,
          1,
          flags,
        );
    return { result: error, blobs: [kept] };
  },
};

function read(size) {
  const bytes = new Uint8Array(size);
  for (let done = 0; done < size; ) {
    const count = readSync(0, bytes, done, size - done);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

function write(array) {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

function reply({ blobs = [], ...header }) {
  const text = Buffer.from(JSON.stringify({ ...header, sizes: blobs.map((blob) => blob.byteLength) }));
  for (const part of [Uint32Array.of(text.length), text, ...blobs]) write(part);
}

// Stdout carries the replies, so no library may print to it.
console.log = () => {};

// Python is still starting, so loading and compiling these now costs nothing.
const sample = new TextEncoder().encode('{"asset":{"version":"2.0"}}');
await Promise.allSettled([jobs.validate(null, [sample]), jobs.pack([], [sample]), jobs.meshopt([], [])]);

for (;;) {
  const [length] = new Uint32Array(read(4).buffer);
  const { job, options, sizes } = JSON.parse(new TextDecoder().decode(read(length)));
  reply(
    await jobs[job](options, sizes.map(read)).catch((error) => ({
      error: `${error.message ?? error}`.trim(),
    })),
  );
}
