import { css } from 'lit';

export const panelStyles = css`
  .panel {
    width: 31.43em;
    padding-block: 0;
  }

  /* Firefox does not scroll to the dialog's own padding. */
  .panel::after {
    content: '';
    height: calc(var(--_k-inset) - 8px);
  }

  .panel.help {
    width: 43em;
  }

  .panel .head {
    margin-inline: calc(-1 * var(--_k-inset));
    padding: 8px;
    padding-inline: var(--_k-inset) calc(var(--_k-inset) - 8px);
    border-bottom: 1px solid #8884;
    background: var(--_k-panel);
  }

  /* In a lower panel the head would leave no room to read in. */
  @container (min-height: 240px) {
    .panel {
      scroll-padding-top: 4.3em;
    }

    .panel .head {
      position: sticky;
      top: 0;
      z-index: 1;
    }
  }

  section,
  klondike-deal-field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  section + section {
    padding-top: 6px;
    border-top: 1px solid #8884;
  }

  .stats section + section {
    padding-top: 4px;
    border: 0;
  }

  .stats section.rule-set {
    gap: 0.4em;
    margin-top: 0.3em;
    padding-top: 0.6em;
    border-top: 1px solid #8884;
  }

  h3 {
    margin: 4px 0;
    font-size: 1.071em;
  }

  .help p,
  .help li {
    margin: 3px 0;
  }

  ul {
    padding-inline-start: 20px;
  }

  .field,
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }

  .field {
    min-height: 3.143em;
    padding: 4px 0;
  }

  /* A field that leaves its label too little room takes a line of its own. */
  .field > *,
  .prompt > * {
    flex: auto;
  }

  .field > :first-child {
    flex: 999 7em;
    overflow-wrap: break-word;
    max-width: 100%;
  }

  .field small {
    display: block;
    font-size: 0.857em;
  }

  .field.backup {
    gap: 6px;
    margin-top: 4px;
  }

  .field.backup > * {
    flex: auto;
  }

  label[for] {
    margin-top: 8px;
  }

  .prompt p {
    flex: 999 12em;
  }

  .prompt p,
  #deal-error {
    font-weight: 600;
  }

  .prompt > :not(:only-child) {
    margin-top: 6px;
  }

  .next-deal {
    margin-inline: calc(-1 * var(--_k-inset));
    padding: 2px var(--_k-inset) 8px;
    border-top: 1px solid #8884;
    background: var(--_k-panel);
  }

  @container (min-height: 24em) {
    .panel.settings {
      scroll-padding-bottom: 7em;
    }

    .next-deal {
      position: sticky;
      bottom: 0;
      z-index: 1;
    }
  }

  select,
  :where(.panel) input {
    min-width: 0;
    min-height: max(36px, 2.25em);
    padding: 4px 8px;
    border: 1px solid var(--_k-panel-line);
    border-radius: 8px;
    font: inherit;
  }

  select,
  option,
  :where(.panel) input {
    color: var(--_k-panel-text);
    background: var(--_k-panel);
  }

  .select {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 50%;
    max-width: 100%;
  }

  /* WebKit paints its own list in its own colours, so the arrow is drawn here. */
  select {
    flex: auto;
    padding-inline-end: 24px;
    text-overflow: ellipsis;
    appearance: none;
  }

  .select::after {
    content: '';
    position: absolute;
    inset-inline-end: 10px;
    width: 6px;
    height: 6px;
    border: solid var(--_k-panel-line);
    border-width: 0 2px 2px 0;
    color-scheme: only light;
    transform: translateY(-2px) rotate(45deg);
    pointer-events: none;
  }

  /* A long value takes two lines, except in Firefox. */
  @container (width < 20em) {
    .field select {
      min-height: 3.7em;
      padding-block: 0;
      padding-inline: 4px 20px;
      font-size: 0.929em;
      white-space: normal;
    }
  }

  /* Safari on a phone zooms the page to any field with smaller text. */
  @media (pointer: coarse) {
    select,
    :where(.panel) input {
      font-size: max(16px, 1em);
    }
  }

  .field [type='checkbox'] {
    flex: none;
    width: max(24px, 1.5em);
    height: max(24px, 1.5em);
    min-height: 0;
    outline-offset: 2px;
  }

  /* The browser's own box follows the page's colour scheme, which need not be that of the panel. */
  @media (forced-colors: none) {
    [type='checkbox'] {
      position: relative;
      border-radius: 6px;
      appearance: none;
    }

    [type='checkbox']:checked::before,
    [type='checkbox']:checked::after {
      content: '';
      position: absolute;
      inset: -1px;
      border-radius: inherit;
      background: var(--_k-accent);
      box-shadow: inset 0 0 0 1px var(--_k-accent-line);
    }

    [type='checkbox']:checked::after {
      background: var(--_k-accent-text);
      clip-path: polygon(20% 53%, 28% 45%, 42% 59%, 72% 28%, 80% 36%, 42% 75%);
    }
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .figures div {
    display: flex;
    flex: 1 30%;
    flex-direction: column-reverse;
    justify-content: flex-end;
    max-width: 100%;
    padding: 8px 4px;
    overflow-wrap: break-word;
    border: 1px solid #0000;
    border-radius: 8px;
    font-size: 0.857em;
    text-align: center;
    background: var(--_k-panel-tint);
  }

  .total .figures div {
    flex-basis: 20%;
    min-width: min-content;
  }

  .figures dd {
    font-size: 1.667em;
    font-weight: 700;
  }

  .chart {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1fr));
    padding: 0;
    border-bottom: 1px solid var(--_k-panel-line);
    list-style: none;
  }

  .chart svg {
    display: block;
    width: 100%;
    height: 64px;
    overflow: visible;
  }

  .chart .won {
    fill: var(--_k-accent-line);
  }

  .chart .lost {
    fill: #8883;
    stroke: var(--_k-panel-line);
  }

  .keys {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    align-items: center;
    gap: 6px 12px;
  }

  .keys dt {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  kbd {
    min-width: 26px;
    padding: 1px 6px;
    border: 1px solid var(--_k-panel-line);
    border-bottom-width: 2px;
    border-radius: 5px;
    font: inherit;
    font-size: 0.857em;
    text-align: center;
    white-space: nowrap;
  }

  @media (forced-colors) {
    .chart .won {
      fill: CanvasText;
    }

    .chart .lost {
      fill: none;
      stroke: CanvasText;
    }
  }
`;
