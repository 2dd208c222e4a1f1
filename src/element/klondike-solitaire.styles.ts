import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    writing-mode: horizontal-tb;
    background: var(--klondike-felt, radial-gradient(120% 100% at 50% 25%, #1b7d46, #0b4d2a));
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
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
  }

  .frame {
    --text: var(--klondike-text, #fff);
    --panel: var(--klondike-panel, #fffefa);
    --panel-text: var(--klondike-panel-text, #1c2420);
    --accent: var(--klondike-accent, #14693a);
    position: absolute;
    inset: 0;
    container-type: size;
    font: 0.875em / 1.4 var(--klondike-font, system-ui, sans-serif);
    color: var(--text);
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
  }

  .large-print {
    font-size: 1.125em;
  }

  /* These colours show at once. The patterns over them, in looks.styles.ts, load on demand. */
  [data-felt] {
    --felt: #14653a;
    background: var(--felt);
  }

  [data-felt='blue'] {
    --felt: #17497e;
  }

  [data-felt='red'] {
    --felt: #741c28;
  }

  [data-felt='dark'] {
    --felt: #1a1d21;
    --soft-face: #e4e0d5;
    --klondike-card-face: var(--soft-face);
  }

  [data-back] {
    --ink: #1d3f8c;
    --klondike-card-back: var(--ink);
  }

  [data-back='red'] {
    --ink: #a8182c;
  }

  [data-back='green'] {
    --ink: #0d5a45;
  }

  [data-back='plain'] {
    --ink: #56657a;
  }

  /* The text is dark on a light panel and light on a dark one, unless the host gives its colour. */
  @supports (color: oklch(from light-dark(#000, #fff) l c h)) {
    .frame {
      /* stylelint-disable-next-line plugin/no-unsupported-browser-features */
      --panel-text: var(
        --klondike-panel-text,
        oklch(from var(--panel) clamp(0.25, (0.6 - l) * 999, 0.96) 0.013 165 / 1)
      );
    }

    /* This is inherited if the panel is not a plain colour. */
    .scrim,
    klondike-overlay {
      color: #1c2420;
    }
  }

  .menu,
  .notice,
  dialog {
    max-width: 100%;
    border: 1px solid #0000;
    border-radius: var(--klondike-panel-radius, 14px);
    color: var(--panel-text);
    background: var(--panel);
    box-shadow: 0 6px 28px #0007;
  }

  /* These are for screen readers and voice control alone. */
  .visually-hidden,
  .info .tool:not(.menu *) span {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }
`;
