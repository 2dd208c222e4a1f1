import type { Settings } from '../storage/settings.js';
import { hasControl, type Options } from './options.js';

/** The host's options from which the deal and the settings follow. */
export type HostDefaults = Pick<
  Options,
  'deal' | 'controls' | 'noAutoComplete' | (keyof Options & keyof Settings)
>;

/** A copy of those options as they are now. */
export function defaultsOf(host: HostDefaults): HostDefaults {
  const { deal, controls, draw, passes, scoring, undoLimit, winnable } = host;
  const { tapToMove, leftHanded, fourColor, sound, noAutoComplete } = host;
  return {
    ...{ deal, controls, draw, passes, scoring, undoLimit, winnable },
    ...{ tapToMove, leftHanded, fourColor, sound, noAutoComplete },
  };
}

/** The settings in force: the host's, under the player's choices unless the host has left `settings` out. */
export const settingsInForce = (host: HostDefaults, chosen: Partial<Settings>): Settings => ({
  ...defaultsOf(host),
  passes: host.passes ?? null,
  autoComplete: !host.noAutoComplete,
  showTime: true,
  showScore: true,
  ...(hasControl(host, 'settings') && chosen),
});
