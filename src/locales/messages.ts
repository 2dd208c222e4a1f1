import type { assistantEnglish } from './en-assistant.js';
import type { dialogEnglish } from './en-dialogs.js';
import type { narrationEnglish } from './en-narration.js';
import type { panelEnglish } from './en-panels.js';
import type { tableEnglish } from './en.js';

/** A text for each plural category of a language, chosen by the value of `{count}`. */
export type PluralMessage = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type English = typeof tableEnglish &
  typeof narrationEnglish &
  typeof dialogEnglish &
  typeof assistantEnglish &
  typeof panelEnglish;

/** Every string that a player sees or hears. A word in braces stands for a value. */
export type Messages = {
  readonly [Key in keyof English]: English[Key] extends string ? string : string | PluralMessage;
};
