import { POSING } from "../geometry/shaders";

/**
 * Draws a caster's height where its shadow falls: in red if it casts now, and in green if it did before.
 * Contact shading, known by being translucent, goes in blue.
 */
export const HEIGHTS = {
  vertexShader: /* glsl */ `
${POSING}
attribute vec4 color;
uniform mat4 intoSun;
uniform float bakedHeight;
varying vec3 vHeights;

void main() {
  vec3 inSun = (intoSun * vec4(atRest(position, vec4(position, 1.0) * poseOfPart()), 1.0)).xyz;
  vec2 heights = poseRow(5).xy * max(inSun.z / bakedHeight, 0.005);
  vHeights = color.a < 1.0 ? vec3(0.0, 0.0, color.a) : vec3(heights, 0.0);
  gl_Position = vec4(inSun.xy * 2.0 - 1.0, 0.0, 1.0);
}`,
  fragmentShader: /* glsl */ `
varying vec3 vHeights;
void main() { gl_FragColor = vec4(vHeights, 0.0); }`,
};

/**
 * Sums up the heights around each place, so that one lookup gives a soft shadow. Walls and roofs get their
 * mean and deviation. The ground gets its share of the sun, now and before, and its contact shading.
 */
export const SOFTENING = {
  vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
  fragmentShader: /* glsl */ `
uniform sampler2D heights;
layout(location = 1) out vec4 ground;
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
  gl_FragColor = vec4(sums.r, 2.0 * sqrt(max(sums.g - sums.r * sums.r, 0.0)), 0.0, 0.0);
  ground = vec4(1.0 - sums.ba, texelFetch(heights, here, 0).b, 0.0);
}`,
};
