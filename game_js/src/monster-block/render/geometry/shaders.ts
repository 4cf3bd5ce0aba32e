/**
 * Matte paint needs no light worked out for each pixel. These shaders light each vertex twice, in sun and in
 * shade, and leave a pixel only to look up which it is in. They use the uniforms of three's own materials.
 */
export const VERTEX_SHADER = /* glsl */ `
#include <common>
uniform highp sampler2D poses;
attribute float part;
varying vec4 vShaded;

#ifdef LIT
  struct Sky { vec3 direction; vec3 skyColor; vec3 groundColor; };
  struct Lamp { vec3 direction; vec3 color; };
  uniform Sky hemisphereLights[1];
  // The sun, then the fill.
  uniform Lamp directionalLights[2];
  varying vec3 vSunlit;
  #ifdef USE_SHADOWMAP
    uniform mat4 directionalShadowMatrix[1];
    struct Shadow { float shadowBias; float shadowNormalBias; };
    uniform Shadow directionalLightShadows[1];
    varying vec3 vShadowCoord;
  #endif
#endif

vec4 poseRow(int row) { return texelFetch(poses, ivec2(row, int(part)), 0); }
vec3 toScreen(vec3 linear) { return max(1.055 * pow(max(linear, 1e-4), vec3(0.41666)) - 0.055, 0.0); }

void main() {
  vec4 point = vec4(position, 1.0);
  vec3 facing = normal;
  #ifdef USE_INSTANCING
    point = instanceMatrix * point;
    facing = mat3(instanceMatrix) * facing;
  #endif
  mat3x4 pose = mat3x4(poseRow(0), poseRow(1), poseRow(2));
  point.xyz = point * pose;
  gl_Position = projectionMatrix * (viewMatrix * point);

  #ifdef USE_COLOR_ALPHA
    vec4 paint = color * poseRow(3);
    // An instance cannot be left out of a draw, so it is put out of view.
    if (poseRow(3).a == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    #ifdef LIT
      facing = normalize(vec4(facing, 0.0) * pose + 1e-9);
      vec3 seen = mat3(viewMatrix) * facing;
      float skyward = 0.5 + 0.5 * dot(seen, hemisphereLights[0].direction);
      vec3 shade = mix(hemisphereLights[0].groundColor, hemisphereLights[0].skyColor, skyward);
      shade += directionalLights[1].color * max(dot(seen, directionalLights[1].direction), 0.0);
      vec3 sun = directionalLights[0].color * max(dot(seen, directionalLights[0].direction), 0.0);
      vShaded = vec4(toScreen(paint.rgb * shade * RECIPROCAL_PI), paint.a);
      vSunlit = toScreen(paint.rgb * (shade + sun) * RECIPROCAL_PI);
      #ifdef USE_SHADOWMAP
        point.xyz += facing * directionalLightShadows[0].shadowNormalBias;
        vShadowCoord = (directionalShadowMatrix[0] * point).xyz;
        vShadowCoord.z += directionalLightShadows[0].shadowBias;
      #endif
    #else
      vShaded = vec4(toScreen(paint.rgb), paint.a);
    #endif
  #endif
}`;

export const FRAGMENT_SHADER = /* glsl */ `
varying vec4 vShaded;
#ifdef LIT
  varying vec3 vSunlit;
  #ifdef USE_SHADOWMAP
    uniform sampler2DShadow directionalShadowMap[1];
    varying vec3 vShadowCoord;
    // The offsets are shares of the map, so that shadows are as soft at any size of it.
    float sunAt(float x, float y) {
      return textureLod(directionalShadowMap[0], vShadowCoord + vec3(x, y, 0.0) * 0.0007, 0.0);
    }
  #endif
#endif

void main() {
  gl_FragColor = vShaded;
  #ifdef LIT
    float sun = 1.0;
    #ifdef USE_SHADOWMAP
      if (vShadowCoord.z <= 1.0) {
        #ifdef SOFT_SHADOWS
          sun = 0.5 * (sunAt(0.4, 1.0) + sunAt(-0.4, -1.0));
          // Only a shadow's edge needs a closer look.
          if (sun > 0.0 && sun < 1.0) {
            sun = 0.2 * (2.0 * sun + sunAt(1.0, -0.4) + sunAt(-1.0, 0.4) + sunAt(0.0, 0.0));
          }
        #else
          sun = sunAt(0.0, 0.0);
        #endif
      }
    #endif
    gl_FragColor.rgb = mix(vShaded.rgb, vSunlit, sun);
  #endif
}`;

export const DEPTH_ONLY_SHADER = "void main() { gl_FragColor = vec4(0.0); }";
