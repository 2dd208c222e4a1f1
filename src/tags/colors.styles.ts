/**
 * The colours of both tags, which follow from the host's felt and accent. Their names begin with `--_k-`, because they
 * reach the host's slotted content and `::part()` rules, where a name such as `--accent` would hide the host's own.
 */
import { css, isServer, unsafeCSS } from 'lit';
import { asShown, fromXyz, isDark, legibleOn, textOn } from './color-math.js';

const FELT = 'var(--klondike-felt)';
/** The felt if it is a plain colour, and otherwise a guess from the text. */
const FELT_COLOR = 'var(--_k-felt)';
const TEXT = 'var(--_k-text)';
const PANEL = 'var(--_k-panel-color)';

/** An opaque felt that is nearly black gets panels a little lighter than itself. Any other gets white ones. */
const PANEL_FOR_FELT = fromXyz(
  FELT,
  (name, white) => `${white}*.99 + ${isDark('(y + 1 - alpha)', 0.022)}*(${name}*1.2 - ${white}*.98)`,
);

/** The host's toolbar where that is mostly opaque, and otherwise the felt. */
const TOOLBAR = `color-mix(in srgb,rgb(from var(--klondike-toolbar) r g b/calc(2*alpha - 1)) 99.9%,${FELT_COLOR})`;

/** A veil over the felt, black under light text and white under dark, so that it only adds to the contrast. */
const veil = (alpha: number) => fromXyz(TEXT, (_, white) => `${white}*${isDark()}`, `${alpha}`);

/** The colours in a browser that has relative colours. One whose origin is absent or a gradient keeps its plain value. */
const DERIVED = {
  felt: asShown(FELT),
  text: `var(--klondike-text,${textOn(FELT)})`,
  // A mark is translucent, but less so on a felt that is neither light nor dark.
  'pile-mark': `var(--klondike-pile-mark,color-mix(in srgb,${TEXT} 65%,${fromXyz(FELT_COLOR, (_, white) => `${white}*${isDark()}`, 'min(y - .1,.26 - y)*12')}))`,
  target: `var(--klondike-target,var(--klondike-text,${textOn(FELT)}))`,
  hint: `var(--klondike-hint,${legibleOn(FELT_COLOR, '#ffb300', 3.3)})`,
  focus: `var(--klondike-focus,${TEXT})`,
  selection: `var(--klondike-selection,${legibleOn('#fff', 'var(--klondike-accent)', 4)})`,
  moved: 'rgb(from var(--_k-selection) r g b/.35)',
  // On a light felt a card's edge is that felt, darkened to a contrast of 3.2.
  edge: fromXyz(FELT_COLOR, (name) => `${name}*max(0,.31 - .035/y)`, `1 - .7*${isDark()}`),
  'court-red': legibleOn('#fff', 'var(--klondike-red)', 5),
  'court-black': legibleOn('#fff', 'var(--klondike-black)', 14),
  'panel-color': `var(--klondike-panel,var(--_k-panel-for-text,${PANEL_FOR_FELT}))`,
  'panel-text': `var(--klondike-panel-text,${textOn(PANEL)})`,
  'panel-line': legibleOn(PANEL, '#888', 3.1),
  // Text on a panel of a middling colour has no contrast to spare for a tint.
  'panel-tint': fromXyz(
    PANEL,
    (_, white) => `${white}/4`,
    `.13*(1 + ${isDark('y', 0.1)} - ${isDark('y', 0.3)})`,
  ),
  'accent-text': `var(--klondike-accent-text,${textOn('var(--_k-accent)')})`,
  'accent-line': legibleOn(PANEL, 'var(--_k-accent)', 4.6),
  danger: legibleOn(PANEL, 'var(--klondike-red,#c8102e)', 4.6),
};

// A property with a type is worked out once, in the page's colour scheme, and is inherited if its value is no colour.
// Browsers ignore `@property` in a shadow root.
try {
  for (const name of isServer ? [] : Object.keys(DERIVED))
    CSS.registerProperty({ name: `--_k-${name}`, syntax: '<color>', inherits: true, initialValue: '#888' });
} catch {
  // Another copy of the script has registered them, or the browser has neither these nor relative colours.
}

export const colorStyles = [
  css`
    :host {
      background: var(--klondike-felt, radial-gradient(120% 100% at 50% 25%, #1b7d46, #0b4d2a));
    }

    :host,
    .frame {
      --_k-text: var(--klondike-text, #fff);
      --_k-toolbar: var(--klondike-toolbar, #00000040);
      --_k-pile: var(--klondike-pile, #00000024);
      --_k-pile-mark: var(--klondike-pile-mark, var(--klondike-text, #ffffffa6));
      --_k-target: var(--klondike-target, var(--klondike-text, #c4e4ff));
      --_k-hint: var(--klondike-hint, var(--klondike-text, #ffb300));
      --_k-focus: var(--klondike-focus, var(--_k-text));
      --_k-selection: var(--klondike-selection, #1673ff);
      --_k-moved: #1673ff59;
      --_k-edge: #0007;
      --_k-court-red: #c8102e;
      --_k-court-black: #17181c;
      --_k-panel-color: #fffefa;
      --_k-panel: var(--klondike-panel, var(--_k-panel-color));
      --_k-panel-text: var(--klondike-panel-text, #1c2420);
      --_k-panel-line: #888;
      --_k-panel-tint: #8882;
      --_k-accent: var(--klondike-accent, #14693a);
      --_k-accent-text: var(--klondike-accent-text, #fff);
      --_k-accent-line: var(--_k-accent);
      --_k-danger: #c8102e;
    }
  `,
  // Where the felt is a gradient, the text tells how light it is.
  unsafeCSS(`@supports (color:${textOn('red')}){
:host{--_k-felt:${legibleOn(TEXT, TEXT, 7)}}
.frame{${Object.entries(DERIVED)
    .map(([name, value]) => `--_k-${name}:${value};`)
    .join('')}
--_k-toolbar:var(--klondike-toolbar,${veil(0.25)});
--_k-toolbar-text:var(--klondike-text,${textOn(TOOLBAR)});
--_k-pile:var(--klondike-pile,${veil(0.14)});
--_k-panel-for-text:${textOn('var(--klondike-panel-text)')};
--_k-accent:var(--klondike-accent,${legibleOn(PANEL, '#14693a', 6.5)})}}`),
];
