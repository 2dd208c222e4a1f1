import { css } from 'lit';

export const buttonStyles = css`
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0;
    border: 0;
    border-radius: 0.6em;
    font: inherit;
    color: inherit;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }

  button svg,
  [part='icon'] {
    flex: none;
    width: 1.43em;
    height: 1.43em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (hover) {
    button:hover:not([aria-disabled]) {
      box-shadow: inset 0 0 0 99px var(--_k-panel-tint);
    }

    /* A tint would take contrast from the text on the felt or the accent. */
    button:is(.primary, .tool:not(.menu *), .won, .won-late):hover:not([aria-disabled]) {
      box-shadow: inset 0 0 0 1px;
    }
  }

  button[aria-disabled] > * {
    opacity: 0.45;
  }

  button[aria-disabled] {
    cursor: default;
  }

  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }

  .primary,
  .secondary {
    min-height: 2.57em;
    border: 1px solid var(--_k-panel-line);
    padding: 0.3em min(1em, 3cqw);
    font-weight: 600;
    outline-offset: -5px;
  }

  .primary {
    border-color: var(--_k-accent-line);
    color: var(--_k-accent-text);
    background: var(--_k-accent);
  }

  .close {
    flex: none;
    width: 2.57em;
    height: 2.57em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .buttons > * {
    flex: auto;
  }
`;
