import { css } from 'lit';

export const buttonStyles = css`
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    font: inherit;
    color: inherit;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }

  button svg {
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
      box-shadow: inset 0 0 0 99px #8883;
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
    border: 1px solid #0000;
    padding: 4px 14px;
    font-weight: 600;
    outline-offset: -5px;
  }

  .primary {
    color: var(--klondike-accent-text, #fff);
    background: var(--accent);
  }

  .secondary {
    border-color: #8889;
  }

  .close {
    flex: none;
    width: 2.57em;
    height: 2.57em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .buttons > * {
    flex: auto;
  }
`;
