import { css } from 'lit';
import { colorStyles } from '../tags/colors.styles.js';

const frameStyles = css`
  :host {
    display: block;
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    writing-mode: horizontal-tb;
  }

  :host([hidden]) {
    display: none;
  }

  /* The size that the element takes when the host gives it none. Any size from the host overrides it. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 960px);
    padding-top: min(290px + 62%, 720px);
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  /* The page's text styles must not reach the table, whose sizes follow the browser's default font size. */
  .reset {
    all: initial;
    display: contents;
    color: inherit;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
  }

  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
    font: 0.875em / 1.4 var(--klondike-font, system-ui, sans-serif);
    color: var(--_k-text);
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
  }

  .large-print {
    font-size: 1.125em;
  }

  /* These colours show at once. The patterns over them, in looks.styles.ts, load on demand. */
  [data-felt] {
    --klondike-felt: #14653a;
    background: var(--klondike-felt);
    /* A host's colours for what lies on the felt were chosen for another felt. */
    --klondike-text: initial;
    --klondike-toolbar: initial;
    --klondike-pile: initial;
    --klondike-pile-mark: initial;
    --klondike-target: initial;
    --klondike-hint: initial;
    --klondike-focus: initial;
  }

  [data-felt='blue'] {
    --klondike-felt: #17497e;
  }

  [data-felt='red'] {
    --klondike-felt: #741c28;
  }

  [data-felt='dark'] {
    --klondike-felt: #1a1d21;
    --_k-soft-face: #e8e4da;
  }

  [data-back] {
    --klondike-card-back: #1d3f8c;
    --klondike-card-back-border: initial;
  }

  [data-back='red'] {
    --klondike-card-back: #a8182c;
  }

  [data-back='green'] {
    --klondike-card-back: #0d5a45;
  }

  [data-back='plain'] {
    --klondike-card-back: #56657a;
  }

  .menu,
  .notice,
  .paused,
  dialog {
    max-width: 100%;
    border: 1px solid var(--_k-panel-tint);
    border-radius: var(--klondike-panel-radius, 14px);
    color: var(--_k-panel-text);
    background: var(--_k-panel);
    box-shadow: 0 6px 28px #0007;
  }

  /* This is for screen readers and voice control alone. */
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
`;

export const styles = [colorStyles, frameStyles];
