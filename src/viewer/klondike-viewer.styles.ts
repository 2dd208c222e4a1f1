import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 680px;
    border-radius: var(--klondike-panel-radius, 14px);
    overflow: clip;
    writing-mode: horizontal-tb;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  .frame {
    /* The page's inherited text styles must not reach the table. Custom properties still do. */
    all: initial;
    display: block;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font: medium / 1.4 var(--klondike-font, system-ui, sans-serif);
    color: var(--_k-text);
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
  }

  /* Text follows the browser's default font size, and not the page's. */
  .frame > * {
    font-size: 0.9375em;
  }

  .large-print > * {
    font-size: 1.1875em;
  }

  /* The table sets its height as it hears of a new width. Without the delay, its observer would report a loop. */
  klondike-table {
    display: block;
    height: var(--height);
    outline: none;
    transition: height 1ms;
  }

  .foot {
    color: var(--_k-toolbar-text);
    background: var(--_k-toolbar);
  }

  .timeline input {
    color: inherit;
    accent-color: currentColor;
  }

  .controls,
  .task {
    display: flex;
    align-items: center;
    min-height: 3em;
    padding-inline: 4px 12px;
  }

  .controls > button {
    flex: 0 1 44px;
    min-width: 28px;
    height: 44px;
  }

  .stepper {
    flex: auto;
  }

  .task {
    gap: 8px;
    padding-inline: 12px;
  }

  .prompt {
    flex: auto;
    font-weight: 600;
    line-height: 1.2;
  }

  .prompt span {
    animation: appear 0.4s;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  .task button {
    flex: none;
    border-color: currentColor;
  }

  .caption {
    display: grid;
    padding: 8px 12px 10px;
    overflow-wrap: anywhere;
  }

  :is(.controls, .task) + .caption {
    padding-top: 0;
  }

  .caption > * {
    grid-area: 1 / 1;
  }

  .spacer {
    visibility: hidden;
  }

  [data-text]::before {
    content: attr(data-text);
  }

  .move {
    font-size: 0.875em;
  }

  .error {
    padding: 12px;
    color: var(--_k-panel-text);
    background: var(--_k-panel);
    overflow-wrap: anywhere;
  }

  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
  }

  .printed {
    display: none;
  }

  /* On a phone that is held sideways, the words would be off the screen under the cards. */
  @media screen and (max-height: 30em) {
    .frame {
      display: flex;
      flex-wrap: wrap;
    }

    .frame > * {
      flex: 9 240px;
    }

    .frame > .foot {
      flex: 1 280px;
      padding-top: 6px;
    }

    .foot:empty {
      display: none;
    }
  }

  @media print {
    :host {
      overflow: visible;
      background: #fff;
      break-inside: avoid;
    }

    .frame {
      --klondike-felt: #fff;
      --klondike-text: #000;
      --klondike-toolbar: none;
      --klondike-pile: none;
      --klondike-pile-mark: #777;
      --klondike-card-border: #777;
      --klondike-card-shadow: none;
    }

    /* The table is not laid out again for paper, so it is scaled. The tangent divides one length by another. */
    klondike-table {
      /* stylelint-disable plugin/browser-compat, plugin/no-unsupported-browser-features -- Without zoom, a wide table overflows. */
      zoom: tan(atan2(100cqw, var(--width)));
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
      /* stylelint-enable */
    }

    .controls,
    .task,
    .spacer {
      display: none;
    }

    .printed {
      display: block;
      grid-area: auto;
      margin-top: 0.5em;
    }
  }
`;
