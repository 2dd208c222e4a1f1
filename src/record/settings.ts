import { readRules, type Rules } from '../core/rules.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const HINTS = ['winning', 'fair'] as const;
export type Hints = (typeof HINTS)[number];

export const FELTS = ['green', 'blue', 'red', 'dark'] as const;
export type Felt = (typeof FELTS)[number];

export const CARD_BACKS = ['blue', 'red', 'green', 'plain'] as const;
export type CardBack = (typeof CARD_BACKS)[number];

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

/** How long moves take at each speed, as a multiple of the usual time. */
export const TIME_SCALE: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5 };

/** What a player can choose. */
export interface Settings extends Omit<Rules, 'passes'> {
  /** `null` is the usual number for the scoring. */
  readonly passes: Rules['passes'] | null;
  readonly winnable: boolean;
  /** `null` is any deal. */
  readonly difficulty: Difficulty | null;
  readonly hints: Hints;
  readonly speed: Speed;
  readonly tapToMove: boolean;
  readonly leftHanded: boolean;
  readonly fourColor: boolean;
  readonly largePrint: boolean;
  /** `null` is the host's `--klondike-felt`, or ours. */
  readonly felt: Felt | null;
  /** `null` is the host's `--klondike-card-back`, or ours. */
  readonly cardBack: CardBack | null;
  /** A language tag. `null` is the language of the page around the element. */
  readonly lang: string | null;
  readonly sound: boolean;
  readonly autoCollect: boolean;
  readonly autoComplete: boolean;
  readonly showTime: boolean;
  readonly showScore: boolean;
}

/** The rules of a deal made under these settings. */
export const rulesOf = (settings: Settings): Rules =>
  readRules({ ...settings, passes: settings.passes ?? undefined });

/** The settings for which a player's `null` is whatever the host gives. */
export const LOOKS: readonly string[] = ['felt', 'cardBack', 'lang'] satisfies (keyof Settings)[];
