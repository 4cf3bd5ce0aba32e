import { POSING } from "../geometry/shaders";

/** Draws a caster's height where its shadow falls: in red if it casts now, and in green if it did before. */
export const HEIGHTS = {
  vertexShader: /* glsl */ `
${POSING}
uniform mat4 intoSun;
uniform float bakedHeight;
varying vec2 vHeights;

void main() {
  Pose pose = poseOfPart();
  vec3 inSun = (intoSun * vec4(atRest(pose, position, vec4(position, 1.0) * pose.matrix), 1.0)).xyz;
  vHeights = poseRow(5).xy * max(inSun.z / bakedHeight, 0.005);
  gl_Position = vec4(inSun.xy * 2.0 - 1.0, 0.0, 1.0);
}`,
  fragmentShader: /* glsl */ `
varying vec2 vHeights;
void main() { gl_FragColor = vec4(vHeights, 0.0, 0.0); }`,
};

/**
 * Sums up the heights around each place, so that one lookup gives a soft shadow: their mean and their
 * deviation for walls and roofs, then the share of the sun that reaches the ground, now and before.
 */
export const SOFTENING = {
  vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
  fragmentShader: /* glsl */ `
uniform sampler2D heights;
// They fall in every row and every column, so that an edge at any slant is smooth.
const ivec2 TAPS[12] = ivec2[](
  ivec2(0, 0), ivec2(1, 1), ivec2(1, -1), ivec2(0, 2), ivec2(-1, 0), ivec2(2, 1),
  ivec2(-2, 1), ivec2(3, 0), ivec2(-1, -1), ivec2(2, 2), ivec2(0, -2), ivec2(1, 3)
);

void main() {
  ivec2 here = 2 * ivec2(gl_FragCoord.xy);
  vec4 sums = vec4(0.0);
  // The rim stays in the sun, as whatever lies beyond the map reads it.
  if (all(greaterThan(here, ivec2(0))) && all(lessThan(here, textureSize(heights, 0) - 2))) {
    for (int tap = 0; tap < 12; tap++) {
      vec2 height = texelFetch(heights, here + TAPS[tap], 0).rg;
      sums += vec4(height.r, height.r * height.r, sign(height)) / 12.0;
    }
  }
  gl_FragColor = vec4(sums.r, 2.0 * sqrt(max(sums.g - sums.r * sums.r, 0.0)), 1.0 - sums.ba);
}`,
};
