/** Reads a vertex's part from the texture of `Poses`. */
export const POSING = /* glsl */ `
uniform highp sampler2D poses;
attribute float part;

vec4 poseRow(int row) { return texelFetch(poses, ivec2(row, int(part)), 0); }
mat3x4 poseOfPart() { return mat3x4(poseRow(0), poseRow(1), poseRow(2)); }

// Baked shadows stay on a pinned part as paint would, however it sways.
vec3 atRest(vec3 local, vec3 posed) {
  vec4 pin = poseRow(4);
  return mix(posed, local + pin.xyz, pin.w);
}`;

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

// Within half a level of sRGB's curve, but for the darkest tones, and cheaper than a power.
vec3 toScreen(vec3 linear) {
  vec3 root = sqrt(max(linear, 0.0));
  return max(0.8009 * root + 0.3255 * sqrt(root) - 0.0435 * linear - 0.0828, 0.0);
}`;

const SHADOWS = /* glsl */ `
uniform sampler2D bakedWalls;

// Chebyshev's bound on the share of the heights around that are below this point.
float bakedSun(vec3 inSun) {
  vec2 around = textureLod(bakedWalls, inSun.xy, 0.0).rg;
  float below = max(around.r - inSun.z, 0.0);
  float variance = 0.25 * around.g * around.g + 1e-5;
  return max(1.2 * variance / (variance + below * below) - 0.2, 0.0);
}

#if defined(LIVE) && defined(USE_SHADOWMAP)
  #define HAS_LIVE
  uniform sampler2DShadow directionalShadowMap[1];
  #define LIVE_SUN(place) textureLod(directionalShadowMap[0], place, 0.0)
#else
  #define LIVE_SUN(place) 1.0
#endif`;

const VARYINGS = /* glsl */ `
varying vec3 vShaded;
#ifdef TRANSLUCENT
  varying float vOpacity;
#endif
#ifdef BY_PIXEL
  // What the sun adds.
  varying vec3 vSunlit;
  varying vec2 vOnMap;
  #ifndef GROUND
    varying float vHeight;
  #endif
  #ifdef HAS_LIVE
    varying vec3 vShadowCoord;
  #endif
#endif`;

/**
 * Matte paint needs no light worked out for each pixel. These shaders light each vertex twice, in sun and in
 * shade, and leave a pixel at most to look up which it is in. They use the uniforms of three's own materials.
 */
export const VERTEX_SHADER = /* glsl */ `
#include <common>
${POSING}
${LIGHTING}
${SHADOWS}
${VARYINGS}
uniform mat4 intoSun;
uniform float standOff, bakedHeight;
#ifdef HAS_LIVE
  uniform mat4 directionalShadowMatrix[1];
  struct Shadow { float shadowBias; };
  uniform Shadow directionalLightShadows[1];
#endif

void main() {
  vec4 point = vec4(position, 1.0);
  vec3 facing = normal;
  #ifdef USE_INSTANCING
    point = instanceMatrix * point;
    facing = mat3(instanceMatrix) * facing;
  #endif
  vec3 local = point.xyz;
  mat3x4 pose = poseOfPart();
  point.xyz = point * pose;
  gl_Position = projectionMatrix * (viewMatrix * point);

  #ifdef USE_COLOR_ALPHA
    vec4 tint = poseRow(3), paint = color * tint;
    // An instance cannot be left out of a draw, so it is put out of view.
    if (tint.a == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    #ifdef TRANSLUCENT
      vOpacity = paint.a;
    #endif
    #ifdef LIT
      facing = normalize(vec4(facing, 0.0) * pose + 1e-9);
      vec3 seen = mat3(viewMatrix) * facing;
      vec3 shade = shadeLight(seen), sun = sunLight(seen);
      vec3 inSun = (intoSun * vec4(atRest(local, point.xyz) + facing * standOff, 1.0)).xyz;
      inSun.z /= bakedHeight;
      #ifdef HAS_LIVE
        vec3 place = (directionalShadowMatrix[0] * vec4(point.xyz + facing * standOff, 1.0)).xyz;
        float bias = directionalLightShadows[0].shadowBias;
        // A positive bias turns live shadows off.
        place.z = bias > 0.0 ? 0.0 : place.z + bias;
      #endif
      #ifdef BY_PIXEL
        vShaded = toScreen(paint.rgb * shade);
        vSunlit = toScreen(paint.rgb * (shade + sun)) - vShaded;
        vOnMap = inSun.xy;
        #ifndef GROUND
          vHeight = inSun.z;
        #endif
        #ifdef HAS_LIVE
          vShadowCoord = place;
        #endif
      #else
        if (sun.g > 0.0) sun *= bakedSun(inSun) * LIVE_SUN(place);
        vShaded = toScreen(paint.rgb * (shade + sun));
      #endif
    #else
      vShaded = toScreen(paint.rgb);
    #endif
  #endif
}`;

// Software WebGL pays for both sides of a branch, so each kind of surface has a shader with none.
export const FRAGMENT_SHADER = /* glsl */ `
${SHADOWS}
${VARYINGS}
uniform sampler2D bakedGround;
uniform vec4 changedArea;
uniform float lingering;
uniform vec3 contact;
// The offsets are shares of the map, so that shadows are as soft at any size of it.
#define LIVE_SUN_AT(x, y) LIVE_SUN(vShadowCoord + vec3(x, y, 0.0) * 0.0007)

void main() {
  gl_FragColor = vec4(vShaded, 1.0);
  #ifdef TRANSLUCENT
    gl_FragColor.a = vOpacity;
  #endif
  #if defined(BY_PIXEL) && defined(GROUND)
    vec3 around = textureLod(bakedGround, vOnMap, 0.0).rgb;
    bool hasChanged = all(greaterThan(vec4(vOnMap, changedArea.zw), vec4(changedArea.xy, vOnMap)));
    vec3 sun = vSunlit * mix(around.r, around.g, lingering * float(hasChanged));
    #ifdef PATCH
      // The ground is drawn already, and is multiplied by this.
      float live = (LIVE_SUN_AT(0.0, 1.0) + LIVE_SUN_AT(0.87, -0.5) + LIVE_SUN_AT(-0.87, -0.5)) / 3.0;
      gl_FragColor.rgb = (vShaded + sun * live) / (vShaded + sun);
    #else
      gl_FragColor.rgb = mix(vShaded + sun, contact, around.b);
    #endif
  #elif defined(BY_PIXEL)
    gl_FragColor.rgb += vSunlit * (bakedSun(vec3(vOnMap, vHeight)) * LIVE_SUN(vShadowCoord));
  #endif
}`;

export const DEPTH_ONLY_SHADER = "void main() { gl_FragColor = vec4(0.0); }";
