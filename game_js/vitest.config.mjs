import { alias } from "./tools/aliases.mjs";

export default { resolve: { alias } };
