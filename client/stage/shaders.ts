import { GlProgram } from 'pixi.js';
import { SPREAD } from './distance-field.ts';

const vertex = `#version 300 es
in vec2 aPosition;
in vec2 aPlace;
// A box: half width, half height, corner, rim. An emoji: -1, its field's reach, wash, rim.
// A wash below 0 multiplies the picture by the colour.
in vec4 aShape;
in vec4 aColour;
uniform mat3 uView;
uniform vec2 uOffset;
uniform mat3 uFence;
uniform vec2 uTexel;
out vec2 vFence;
out vec2 vPlace;
out vec4 vShape;
out vec4 vColour;

void main() {
  vPlace = aShape.x < 0.0 ? aPlace * uTexel : aPlace;
  vFence = (uFence * vec3(aPosition + uOffset, 1.0)).xy;
  vShape = aShape;
  vColour = aColour;
  gl_Position = vec4((uView * vec3(aPosition + uOffset, 1.0)).xy, 0.0, 1.0);
}`;

const flat = `#version 300 es
in vec4 vColour;
out vec4 colour;

void main() {
  colour = vec4(vColour.rgb * vColour.a, vColour.a);
}`;

// A pixel is in or out, with no blending at the edge: that is what keeps the picture hard.
const shaped = `#version 300 es
in vec2 vFence;
in vec2 vPlace;
in vec4 vShape;
in vec4 vColour;
uniform sampler2D uAtlas;
// Outlines and shadows are the same shapes, grown by uGrowth and in the one colour uInk.
uniform float uGrowth;
uniform vec4 uInk;
uniform float uRoundFence;
out vec4 colour;

void main() {
  vec3 paint = vColour.rgb;
  float outside;
  if (vShape.x < 0.0) {
    vec4 texel = textureLod(uAtlas, vPlace, 0.0);
    outside = texel.a < 0.02 ? 1e4 : (${1 - 0.65 / SPREAD} - texel.a) * vShape.y;
    if (vShape.w > 0.0) outside = max(-outside, outside - vShape.w);
    paint = vShape.z < 0.0 ? texel.rgb * paint : mix(texel.rgb, paint, vShape.z);
  } else {
    vec2 beyond = abs(vPlace) - vShape.xy + vShape.z;
    outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vShape.z;
    outside = max(outside, -outside - vShape.w);
  }
  vec2 far = vFence * vFence;
  if (outside > uGrowth || max(far.x, far.y) + uRoundFence * min(far.x, far.y) > 1.0) discard;
  colour = uInk.a > 0.0 ? uInk : vec4(paint * vColour.a, vColour.a);
}`;

const program = (name: string, fragment: string): GlProgram =>
  GlProgram.from({ name, vertex, fragment, preferredFragmentPrecision: 'highp' });

export const flatProgram = (): GlProgram => program('flat', flat);
export const shapedProgram = (): GlProgram => program('shaped', shaped);
