/** Writes CSS relative colours, which the browser works out. In the XYZ space, `y` is the luminance that contrast is measured by. */

/** White and black have the same contrast on a colour of this luminance. */
const MIDDLE = 0.179;
const WHITE = { x: 0.9505, y: 1, z: 1.089 };

/** 1 if the luminance is under the limit, and otherwise 0. */
export const isDark = (luminance = 'y', limit = MIDDLE): string => `clamp(0,(${limit} - ${luminance})*1e9,1)`;

/** A colour made from another. `channelOf` gets each channel's name, and its value in white. */
export const fromXyz = (
  color: string,
  channelOf: (name: string, white: number) => string,
  alpha = '1',
): string =>
  `color(from ${color} xyz ${Object.entries(WHITE)
    .map(([name, white]) => `calc(${channelOf(name, white)})`)
    .join(' ')}/calc(${alpha}))`;

/** A colour as a usual screen shows it. A translucent one is taken to lie on black. */
export const asShown = (color: string): string =>
  `rgb(from ${color} clamp(0,r*alpha,255) clamp(0,g*alpha,255) clamp(0,b*alpha,255)/1)`;

/** `color`, made just light or dark enough to have this contrast on `ground`, or else white or black. */
export function legibleOn(ground: string, color: string, contrast: number): string {
  // A relative colour has one origin, so the ground's luminance is carried in the opacity of a mix with black.
  const mix = `color-mix(in xyz,${asShown(color)},color(from ${asShown(ground)} xyz 0 0 0/y))`;
  const [ofGround, ofColor] = ['(2*alpha - 1)', '(2*alpha*y)'];
  const kept = `clamp(${isDark(ofGround)},((${ofGround} + .05)/${contrast} - .05)/(${ofColor} + .0001),1)`;
  const whitened = `clamp(0,((${ofGround} + .05)*${contrast} - .05 - ${ofColor})/(1.001 - ${ofColor}),${isDark(ofGround)})`;
  return fromXyz(mix, (name, white) => `2*alpha*${name}*${kept} + (${white} - 2*alpha*${name})*${whitened}`);
}

/** Text for a ground, with a trace of its hue. Its contrast is at least 4.5. */
export const textOn = (ground: string): string => legibleOn(ground, ground, 15);
