import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const meshoptimizer = dirname(createRequire(import.meta.url).resolve("meshoptimizer"));

/** meshoptimizer ships a decoder in plain JavaScript, but leaves it out of its exports. */
export const alias = { "meshoptimizer/plain-decoder": join(meshoptimizer, "meshopt_decoder_reference.js") };
