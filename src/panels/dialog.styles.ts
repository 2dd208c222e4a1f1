import { css } from 'lit';

/** Buttons, and what lies over the table: notices and dialogs. */
export const dialogStyles = css`
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 0;
    border: 1px solid #0000;
    border-radius: 8px;
    font: inherit;
    color: inherit;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }

  button svg {
    flex: none;
    width: 20px;
    height: 20px;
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
    min-height: 36px;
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
    width: 36px;
    height: 36px;
  }

  .over-table,
  .scrim {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 8px;
  }

  .over-table {
    grid-area: table;
    justify-content: end;
    pointer-events: none;
  }

  .scrim {
    background: var(--klondike-scrim, #0009);
  }

  .notice,
  .veil,
  dialog {
    position: static;
    max-width: 100%;
    border: 1px solid #0000;
    border-radius: var(--klondike-panel-radius, 14px);
    color: var(--panel-text);
    background: var(--panel);
    box-shadow: 0 6px 28px #0007;
  }

  /* Only its buttons take clicks, so that it never stands between the player and a card. */
  .notice {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px;
    padding-inline-start: 14px;
  }

  .notice .offers {
    flex: none;
    max-width: 60%;
  }

  .veil {
    margin: auto;
    padding: 12px 28px;
    font-size: 20px;
    font-weight: 600;
  }

  .over-table > .primary {
    min-height: 44px;
    padding: 0 24px;
    border-radius: 22px;
    box-shadow: 0 0 0 2px var(--panel);
  }

  dialog {
    display: grid;
    gap: 10px;
    width: 320px;
    max-height: 100%;
    margin: auto;
    padding: 10px 18px 18px;
    overflow: auto;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  dialog:focus-visible {
    outline: none;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: -10px;
  }

  h2 {
    font-size: 20px;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .offers > * {
    flex: auto;
  }

  .win {
    width: 260px;
  }

  .win dl div {
    display: flex;
    justify-content: space-between;
    padding: 1px 0;
    font-variant-numeric: tabular-nums;
  }

  .win dl .score {
    margin: 4px 0;
    padding: 4px 0;
    border-block: 1px solid #8886;
    font-size: 20px;
    font-weight: 700;
  }

  @media (forced-colors) {
    .tool,
    .close {
      border: 0;
    }
  }
`;
