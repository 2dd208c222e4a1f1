import { css } from 'lit';

export const trayStyles = css`
  klondike-tray {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
    max-height: 100%;
    padding: 4px 4px 8px;
    container-type: inline-size;
  }

  /* After a win no card can move, and the tray makes way for the dialog instead. */
  klondike-win-dialog ~ klondike-tray {
    position: static;
  }

  klondike-tray > .primary {
    flex: none;
    flex-wrap: wrap;
    gap: 0 6px;
    min-height: 2.75em;
    padding: 4px clamp(4px, 10cqw - 4px, 24px);
    border-radius: 1.4em;
    font-size: clamp(0.92em, 14cqw, 1.143em);
    border-color: #0000;
    color: var(--_k-panel-text);
    background: var(--_k-panel);
    box-shadow: 0 4px 16px #0007;
  }
`;
