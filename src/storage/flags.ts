import type { Settings } from './settings.js';

/** The settings that are on or off and take effect at once, as they leave the deal alone. */
export const TABLE_FLAGS = [
  'tapToMove',
  'leftHanded',
  'fourColor',
  'sound',
  'autoComplete',
  'showTime',
  'showScore',
] as const satisfies (keyof Settings)[];
