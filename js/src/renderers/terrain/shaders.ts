/** Hill shading is lit from the viewer's left, as on a printed map. */

export const LIGHT = [-0.62, 0.2, 0.76];
/** Slopes are shaded as if a height of 1 were at least this long, so flat views keep relief. */
export const LEAST_SHADED_LIFT = 0.04;

/** The colour of a flood, and how much of the ground it hides at its shore. */
export const WATER = [22, 104, 184];
export const SHALLOW_WATER = 0.625;

export const SURFACE_VERTEX = `
uniform mat4 toClip;
uniform vec3 light;
uniform float shadedLift;
uniform float water;
attribute vec2 slope;
attribute vec3 paint;
varying float level;
varying float lit;
varying vec3 painted;
void main() {
  level = position.z;
  painted = paint;
  lit = dot(normalize(vec3(-slope * shadedLift, 1.0)), light) - light.z;
  gl_Position = toClip * vec4(position.xy, max(level, water), 1.0);
}`;

export const SURFACE_FRAGMENT = `
uniform sampler2D tints;
uniform float bands;
uniform float grown;
uniform float lineWidth;
uniform float paintShare;
uniform float water;
varying float level;
varying float lit;
varying vec3 painted;
void main() {
  float height = level * grown;
  vec3 colour = mix(texture2D(tints, vec2(height, 0.5)).rgb, painted, paintShare * grown);
  colour = lit > 0.0
    ? mix(colour, vec3(1.0, 0.98, 0.9), lit * 0.55)
    : colour * mix(vec3(1.0), vec3(0.5, 0.54, 0.68), min(-lit * 0.85, 1.0));
  float band = height * bands;
  float perPixel = max(length(vec2(dFdx(band), dFdy(band))), 1e-5);
  float away = abs(fract(band + 0.5) - 0.5) / perPixel;
  float line = clamp(0.5 * lineWidth + 0.5 - away, 0.0, 1.0) * step(0.5, band);
  // Lines fade where they crowd, or steep slopes would turn black.
  line *= 1.0 - smoothstep(0.15, 0.6, perPixel * lineWidth);
  colour *= 1.0 - 0.26 * line;
  float wet = clamp((water - level) * bands / perPixel, 0.0, 1.0);
  float murk = ${SHALLOW_WATER} + ${1 - SHALLOW_WATER} * min(4.0 * (water - level), 1.0);
  gl_FragColor = vec4(mix(colour, vec3(${WATER}) / 255.0, wet * murk), 1.0);
}`;

export const WALL_VERTEX = `
uniform mat4 toClip;
uniform vec3 light;
uniform float floorLevel;
uniform float water;
attribute vec3 outward;
varying vec3 colour;
void main() {
  float level = mix(max(position.z, water), floorLevel, outward.z);
  vec3 earth = mix(vec3(0.8, 0.73, 0.63), vec3(0.6, 0.53, 0.46), outward.z);
  colour = earth * (0.95 + 0.3 * dot(outward.xy, light.xy));
  gl_Position = toClip * vec4(position.xy, level, 1.0);
}`;

export const WALL_FRAGMENT = `
varying vec3 colour;
void main() {
  gl_FragColor = vec4(colour, 1.0);
}`;
