import { ShaderChunk } from "three";

const skinned = (code: string) => `#ifdef USE_SKINNING\n${code}\n#endif`;

/** Takes from Three.js's own materials, which draw the monsters and the debris, work that changes no pixel. */
export function lightenShaders(): void {
  Object.assign(ShaderChunk, {
    // Only the city receives shadows, and it has shaders of its own.
    shadowmap_pars_vertex: "#undef USE_SHADOWMAP",
    shadowmap_pars_fragment: "#undef USE_SHADOWMAP",
    skinning_pars_vertex: skinned(/* glsl */ `
      uniform mat4 bindMatrix;
      uniform mat4 bindMatrixInverse;
      uniform highp sampler2D boneTexture;
      mat4 bone(float index, float side) {
        float row = floor((4.0 * index + 0.5) / side);
        ivec2 at = ivec2(4.0 * index - row * side, row);
        return mat4(
          texelFetch(boneTexture, at, 0), texelFetch(boneTexture, at + ivec2(1, 0), 0),
          texelFetch(boneTexture, at + ivec2(2, 0), 0), texelFetch(boneTexture, at + ivec2(3, 0), 0)
        );
      }`),
    // Few vertices have more than two bones.
    skinbase_vertex: skinned(/* glsl */ `
      float side = float(textureSize(boneTexture, 0).x);
      mat4 bones = skinWeight.x * bone(skinIndex.x, side);
      if (skinWeight.y > 0.0) bones += skinWeight.y * bone(skinIndex.y, side);
      if (skinWeight.z > 0.0) bones += skinWeight.z * bone(skinIndex.z, side);
      if (skinWeight.w > 0.0) bones += skinWeight.w * bone(skinIndex.w, side);`),
    skinnormal_vertex: skinned(/* glsl */ `
      #define SKIN_DIRECTION(way) mat3(bindMatrixInverse) * (mat3(bones) * (mat3(bindMatrix) * way))
      objectNormal = SKIN_DIRECTION(objectNormal);
      #ifdef USE_TANGENT
        objectTangent = SKIN_DIRECTION(objectTangent);
      #endif`),
    skinning_vertex: skinned(
      "transformed = (bindMatrixInverse * (bones * (bindMatrix * vec4(transformed, 1.0)))).xyz;",
    ),
  });
}
