import { type Material, Mesh, MeshLambertMaterial, MeshStandardMaterial, type Object3D } from "three";

export interface Shading {
  /** With one, every mesh has that material and casts no shadow. */
  overrideMaterial?: Material;
  renderOrder?: { opaque: number; transparent: number };
}

/** The sun is high and the camera sees mostly flanks, which would look dull beside pale scenery. */
const BRIGHTENING = 1.15;

/** Gives a model the look that it has in every game and viewer. */
export function applyShading(root: Object3D, { overrideMaterial, renderOrder }: Shading = {}): void {
  root.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    // Its bounds are those of the rest pose, so a swinging limb would be culled at the screen's edge.
    part.frustumCulled = false;
    part.castShadow = !overrideMaterial;
    if (renderOrder)
      part.renderOrder = part.material.transparent ? renderOrder.transparent : renderOrder.opaque;
    part.material = overrideMaterial ?? matteMaterial(part.material);
  });
}

/** The pipeline leaves no gloss to show, so the cheaper shading loses nothing and matches the scenery's. */
function matteMaterial(material: Material): Material {
  if (!(material instanceof MeshStandardMaterial)) return material;
  const { map, emissive, emissiveMap, normalMap, normalScale, flatShading } = material;
  const color = material.color.clone().multiplyScalar(BRIGHTENING);
  const { vertexColors, side, transparent, opacity, alphaTest, depthWrite } = material;
  const paint = { color, map, emissive, emissiveMap, normalMap, normalScale, flatShading };
  return new MeshLambertMaterial({
    ...paint,
    vertexColors,
    side,
    transparent,
    opacity,
    alphaTest,
    depthWrite,
  });
}
