/** The stencil buffer holds the pixels in which the monster is seen, so that nothing is drawn over them. */
import { type Material, NotEqualStencilFunc, ReplaceStencilOp } from "three";

type Stencil = Partial<Pick<Material, "stencilWrite" | "stencilRef" | "stencilFunc" | "stencilZPass">>;

export const MARKS_MONSTER: Stencil = { stencilWrite: true, stencilRef: 1, stencilZPass: ReplaceStencilOp };
/** For solid scenery, which does stand in front of a foot or a tail. */
export const HIDES_MONSTER: Stencil = { ...MARKS_MONSTER, stencilRef: 0 };
export const BEHIND_MONSTER: Stencil = {
  stencilWrite: true,
  stencilRef: 1,
  stencilFunc: NotEqualStencilFunc,
};
