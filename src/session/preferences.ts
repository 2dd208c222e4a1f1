import type { Settings } from '../storage/settings.js';
import { hasControl, type Options } from './options.js';

/** The settings in force: the host's, under the player's choices unless the host has left `settings` out. */
export const settingsInForce = (options: Options, chosen: Partial<Settings>): Settings => ({
  ...options,
  passes: options.passes ?? null,
  autoComplete: !options.noAutoComplete,
  showTime: true,
  showScore: true,
  ...(hasControl(options, 'settings') && chosen),
});
