import type { Card } from '../core/cards.js';
import type { assistantEnglish } from './en-assistant.js';
import type { boardEnglish } from './en-board.js';
import type { panelEnglish } from './en-panels.js';
import type { replayEnglish, viewerEnglish } from './en-replay.js';
import type { english } from './en.js';

/** A text for each plural category of a language, chosen by the value of `{count}`. */
export type PluralMessage = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type English = typeof boardEnglish &
  typeof english &
  typeof assistantEnglish &
  typeof panelEnglish &
  typeof replayEnglish &
  typeof viewerEnglish;

/** Every message, as our own languages have them. */
export type AllMessages = {
  readonly [Key in keyof English]: English[Key] extends string ? string : string | PluralMessage;
};

/** Any of the strings that a player sees or hears. A word in braces stands for a value. */
export type Messages = Partial<AllMessages>;

export type MessageKey = keyof AllMessages;

/**
 * The values of a message's placeholders. A date is shown as its day in UTC, a `share` as a percentage, and a `card`
 * by name.
 */
export type MessageValues = Readonly<
  Record<
    string,
    | string
    | number
    | Date
    | { readonly share: number }
    | { readonly card: Card }
    | { readonly message: MessageKey }
  >
>;
