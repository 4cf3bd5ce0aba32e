/** tools/aliases.mjs says which file this is. */
declare module "meshoptimizer/plain-decoder" {
  export { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
}
