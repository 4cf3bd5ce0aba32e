/** Reads a vertex's part from the texture of `Poses`. */
export const POSING = /* glsl */ `
uniform highp sampler2D poses;
attribute float part;

vec4 poseRow(int row) { return texelFetch(poses, ivec2(row, int(part)), 0); }

struct Pose { mat3x4 matrix; vec4 tint; vec4 pin; };

Pose poseOfPart() {
  vec4 pin = poseRow(4);
  Pose pose = Pose(mat3x4(1, 0, 0, pin.x, 0, 1, 0, pin.y, 0, 0, 1, pin.z), vec4(1.0), pin);
  // Most parts are as they were pinned.
  if (pin.w < 2.0) pose = Pose(mat3x4(poseRow(0), poseRow(1), poseRow(2)), poseRow(3), pin);
  return pose;
}

// Baked shadows stay on a pinned part as paint would, however it sways.
vec3 atRest(Pose pose, vec3 local, vec3 posed) { return pose.pin.w > 0.0 ? local + pose.pin.xyz : posed; }`;

/** Takes normals as the camera sees them. */
export const LIGHTING = /* glsl */ `
struct Sky { vec3 direction; vec3 skyColor; vec3 groundColor; };
struct Lamp { vec3 direction; vec3 color; };
uniform Sky hemisphereLights[1];
// The sun, then the fill.
uniform Lamp directionalLights[2];

vec3 sunLight(vec3 seen) {
  return directionalLights[0].color * (max(dot(seen, directionalLights[0].direction), 0.0) * RECIPROCAL_PI);
}

vec3 shadeLight(vec3 seen) {
  float skyward = 0.5 + 0.5 * dot(seen, hemisphereLights[0].direction);
  vec3 fill = directionalLights[1].color * max(dot(seen, directionalLights[1].direction), 0.0);
  return (mix(hemisphereLights[0].groundColor, hemisphereLights[0].skyColor, skyward) + fill) * RECIPROCAL_PI;
}

vec3 toScreen(vec3 linear) { return max(1.055 * pow(max(linear, 1e-4), vec3(0.41666)) - 0.055, 0.0); }`;

/**
 * Matte paint needs no light worked out for each pixel. These shaders light each vertex twice, in sun and in
 * shade, and leave a pixel only to look up which it is in. They use the uniforms of three's own materials.
 */
export const VERTEX_SHADER = /* glsl */ `
#include <common>
${POSING}
${LIGHTING}
varying vec4 vShaded;

#ifdef LIT
  uniform mat4 intoSun;
  uniform float standOff;
  uniform float bakedHeight;
  // What the sun adds.
  varying vec3 vSunlit;
  varying vec3 vInSun;
  #if defined(LIVE) && defined(USE_SHADOWMAP)
    uniform mat4 directionalShadowMatrix[1];
    struct Shadow { float shadowBias; };
    uniform Shadow directionalLightShadows[1];
    varying vec3 vShadowCoord;
  #endif
#endif


void main() {
  vec4 point = vec4(position, 1.0);
  vec3 facing = normal;
  #ifdef USE_INSTANCING
    point = instanceMatrix * point;
    facing = mat3(instanceMatrix) * facing;
  #endif
  vec3 local = point.xyz;
  Pose pose = poseOfPart();
  point.xyz = point * pose.matrix;
  gl_Position = projectionMatrix * (viewMatrix * point);

  #ifdef USE_COLOR_ALPHA
    vec4 paint = color * pose.tint;
    // An instance cannot be left out of a draw, so it is put out of view.
    if (pose.tint.a == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    #ifdef LIT
      facing = normalize(vec4(facing, 0.0) * pose.matrix + 1e-9);
      vec3 seen = mat3(viewMatrix) * facing;
      vec3 shade = shadeLight(seen);
      vShaded = vec4(toScreen(paint.rgb * shade), paint.a);
      vSunlit = toScreen(paint.rgb * (shade + sunLight(seen))) - vShaded.rgb;
      vInSun = (intoSun * vec4(atRest(pose, local, point.xyz) + facing * standOff, 1.0)).xyz;
      vInSun.z /= bakedHeight;
      #if defined(LIVE) && defined(USE_SHADOWMAP)
        vShadowCoord = (directionalShadowMatrix[0] * vec4(point.xyz + facing * standOff, 1.0)).xyz;
        float bias = directionalLightShadows[0].shadowBias;
        // A positive bias turns live shadows off.
        vShadowCoord.z = bias > 0.0 ? 0.0 : vShadowCoord.z + bias;
      #endif
    #else
      vShaded = vec4(toScreen(paint.rgb), paint.a);
    #endif
  #endif
}`;

// Software WebGL pays for both sides of a branch, so each kind of surface has a shader with none.
export const FRAGMENT_SHADER = /* glsl */ `
varying vec4 vShaded;
#ifdef LIT
  uniform sampler2D baked;
  uniform vec4 changedArea;
  uniform float lingering;
  varying vec3 vSunlit;
  varying vec3 vInSun;
  #if defined(LIVE) && defined(USE_SHADOWMAP)
    uniform sampler2DShadow directionalShadowMap[1];
    varying vec3 vShadowCoord;
    // The offsets are shares of the map, so that shadows are as soft at any size of it.
    #define SUN_AT(x, y) textureLod(directionalShadowMap[0], vShadowCoord + vec3(x, y, 0.0) * 0.0007, 0.0)
  #else
    #define SUN_AT(x, y) 1.0
  #endif
#endif

void main() {
  gl_FragColor = vShaded;
  #ifdef LIT
    vec4 around = textureLod(baked, vInSun.xy, 0.0);
    #ifdef GROUND
      bool hasChanged = all(greaterThan(vec4(vInSun.xy, changedArea.zw), vec4(changedArea.xy, vInSun.xy)));
      vec3 sun = vSunlit * mix(around.b, around.a, lingering * float(hasChanged));
    #else
      // Chebyshev's bound on the share of the heights around that are below this point.
      float below = max(around.r - vInSun.z, 0.0);
      float variance = 0.25 * around.g * around.g + 1e-5;
      vec3 sun = vSunlit * max(1.2 * variance / (variance + below * below) - 0.2, 0.0);
    #endif
    #ifdef PATCH
      // The ground is drawn already, and is multiplied by this.
      float live = (SUN_AT(0.0, 1.0) + SUN_AT(0.87, -0.5) + SUN_AT(-0.87, -0.5)) / 3.0;
      gl_FragColor.rgb = (vShaded.rgb + sun * live) / (vShaded.rgb + sun);
    #else
      gl_FragColor.rgb += sun * SUN_AT(0.0, 0.0);
    #endif
  #endif
}`;

export const DEPTH_ONLY_SHADER = "void main() { gl_FragColor = vec4(0.0); }";
