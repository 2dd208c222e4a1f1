import { css } from 'lit';

/** What lies over the table: notices and dialogs, and their buttons. */
export const dialogStyles = css`
  .frame {
    --accent: var(--klondike-accent, #14693a);
  }

  .primary,
  .secondary {
    min-height: 36px;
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
    width: 36px;
    height: 36px;
  }

  .scrim {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 8px;
    background: var(--klondike-scrim, #0009);
  }

  .notice,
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

  @container (max-width: 520px) {
    .notice:has(.offers > *) {
      flex-wrap: wrap;
      gap: 4px 8px;
    }

    .notice p {
      flex: 1;
    }

    .notice .offers {
      order: 1;
      width: 100%;
      max-width: none;
      padding-bottom: 8px;
      padding-inline-end: 10px;
    }
  }

  .over-table > .primary {
    min-height: 44px;
    padding: 0 24px;
    border-radius: 22px;
    font-size: 16px;
    color: var(--panel-text);
    background: var(--panel);
    box-shadow: 0 4px 16px #0007;
  }

  dialog {
    display: grid;
    gap: 10px;
    width: 320px;
    max-height: 100%;
    margin: auto;
    padding: 10px 18px 18px;
    /* WebKit counts the head's negative margin as overflow. */
    overflow: hidden auto;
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

  .offers:not(:has(*)) {
    display: none;
  }

  .offers > * {
    flex: auto;
  }

  .cascade {
    position: absolute;
    z-index: 4;
    width: 100%;
    height: 100%;
    inset: 0;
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
`;
