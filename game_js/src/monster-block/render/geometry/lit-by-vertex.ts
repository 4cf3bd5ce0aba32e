import { FrontSide, type Material, MeshLambertMaterial } from "three";
import { LIGHTING } from "./shaders";

/** Whether all that it shows is known at each vertex. */
export function isPlainlyPainted(material: Material | Material[]): material is MeshLambertMaterial {
  if (!(material instanceof MeshLambertMaterial)) return false;
  const { map, normalMap, emissiveMap, flatShading, transparent, alphaTest, side } = material;
  return !(map || normalMap || emissiveMap || flatShading || transparent || alphaTest) && side === FrontSide;
}

/** For a material with no texture: it is lit as the city is, and leaves nothing to work out for a pixel. */
export function litByVertex(material: MeshLambertMaterial): MeshLambertMaterial {
  material.onBeforeCompile = (shader) => {
    const declarations = `uniform vec3 diffuse, emissive;\nvarying vec3 vLit;\n${LIGHTING}`;
    shader.vertexShader = shader.vertexShader.replace("void main", `${declarations}\n$&`).replace(
      /}\s*$/,
      /* glsl */ `
        vec3 paint = diffuse, seen = normalize(transformedNormal);
        #if defined(USE_COLOR) || defined(USE_COLOR_ALPHA) || defined(USE_INSTANCING_COLOR)
          paint *= vColor.rgb;
        #endif
        vLit = toScreen(paint * (shadeLight(seen) + sunLight(seen)) + emissive);
      }`,
    );
    shader.fragmentShader =
      "uniform float opacity; varying vec3 vLit; void main() { gl_FragColor = vec4(vLit, opacity); }";
  };
  return material;
}
