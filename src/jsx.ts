/** Types both tags in the templates of React, Svelte and Vue. It imports none of them, so a host needs only its own. */
import type { DealInput } from './core/deals.js';
import type { SavedGame } from './core/saved-game.js';
import type { KlondikeSolitaire } from './element/klondike-solitaire.js';
import type { KlondikeEventMap } from './model/events.js';
import type { Options } from './model/options.js';
import type { KlondikeViewerEventMap } from './viewer/events.js';
import type { KlondikeViewer } from './viewer/klondike-viewer.js';

/** `undoLimit` gives `undo-limit`. */
type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : '';

/** `before-deal` gives `BeforeDeal`. */
export type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** A value, or its text in an attribute. */
type OrText<Value> = Value extends boolean
  ? Value | `${Value}` | ''
  : Value extends number
    ? Value | `${Value}`
    : Value;

/** All that a host can assign. A new member of `Options` reaches every framework's types from here. */
export type Properties = {
  [Name in keyof Pick<KlondikeSolitaire, Exclude<keyof Options, 'deal'> | 'game'>]?:
    OrText<KlondikeSolitaire[Name]> | undefined;
} & {
  /** A number, 52 cards, `daily`, or a date such as `2026-12-25`. Absent, the deal is random. */
  deal?: DealInput | null | undefined;
  /** A saved game to load, as an object or as text. */
  state?: SavedGame | string | null | undefined;
};

type WithAttribute = Omit<
  Properties,
  'game' | 'state' | 'storage' | 'createWorker' | 'dailyDeal' | 'messages'
>;

/** All that a host can assign to the viewer. */
export type ViewerProperties = {
  [Name in 'text' | 'puzzle' | 'fourColor' | 'largePrint' | 'faces' | 'cardImages']?:
    OrText<KlondikeViewer[Name]> | undefined;
} & {
  /** How many moves are shown as played. */
  step?: OrText<number> | 'last' | undefined;
};

type AttributesOf<Props> = {
  [Name in keyof Props as KebabCase<Name>]: Exclude<Props[Name], CallableFunction>;
};

type Attributes = AttributesOf<WithAttribute>;

type Handlers<Prefix extends string, Events = KlondikeEventMap> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?: (event: Events[Type]) => void;
};

type ViewerProps = AttributesOf<ViewerProperties> & ViewerProperties & Handlers<'on', KlondikeViewerEventMap>;

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- these declarations merge with others */

/** The element's attributes, with the values that a template may give them. */
export interface KlondikeAttributes extends Attributes {}

/** All that JSX can give the element: attributes, properties, and handlers such as `onklondike-win`. */
export type KlondikeProps = KlondikeAttributes & Properties & Handlers<'on'>;

/** Adds what the framework lets any element have, such as `id` and `style`. */
type WithCommon<Own, Elements> = Own & (Elements extends { div: infer Props } ? Omit<Props, 'ref'> : unknown);

interface ReactProps<Tag = KlondikeSolitaire> {
  class?: string;
  ref?: { current: Tag | null } | ((element: Tag | null) => void) | null;
}

type SvelteProps = Handlers<'on:'> & { 'defer-hydration'?: OrText<true> };

declare global {
  namespace React.JSX {
    interface IntrinsicElements {
      'klondike-solitaire': WithCommon<KlondikeProps & ReactProps, React.JSX.IntrinsicElements>;
      'klondike-viewer': WithCommon<ViewerProps & ReactProps<KlondikeViewer>, React.JSX.IntrinsicElements>;
    }
  }

  namespace svelteHTML {
    interface IntrinsicElements {
      'klondike-solitaire': WithCommon<KlondikeProps & SvelteProps, IntrinsicElements>;
      'klondike-viewer': WithCommon<ViewerProps & Handlers<'on:', KlondikeViewerEventMap>, IntrinsicElements>;
    }
  }
}

/** Vue's checker reads `undo-limit` as `undoLimit`, and `@klondike-win` as `onKlondikeWin`. */
type VueProps<Props, Events> = Props & {
  [Type in keyof Events & string as `on${PascalCase<Type>}`]?: (event: Events[Type]) => void;
};

// eslint-disable-next-line @typescript-eslint/ban-ts-comment -- whether Vue is found depends on the folders above this one
// @ts-ignore: a declaration file may extend a module that is not installed, but its source may not.
declare module 'vue' {
  // These are Vue's own where it is installed, and empty elsewhere.
  interface HTMLAttributes {}
  interface ReservedProps {}

  interface GlobalComponents {
    'klondike-solitaire': new () => KlondikeSolitaire & {
      $props: VueProps<Properties, KlondikeEventMap> & HTMLAttributes & ReservedProps;
    };
    'klondike-viewer': new () => KlondikeViewer & {
      $props: VueProps<ViewerProperties, KlondikeViewerEventMap> & HTMLAttributes & ReservedProps;
    };
  }
}
