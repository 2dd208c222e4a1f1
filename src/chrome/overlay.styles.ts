import { css } from 'lit';

export const overlayStyles = css`
  klondike-overlay {
    position: absolute;
    grid-area: table;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 8px;
    pointer-events: none;
  }

  .paused {
    display: grid;
    gap: 8px;
    margin: auto;
    text-align: center;
  }

  .paused > * {
    padding: 12px 24px;
    border-radius: var(--klondike-panel-radius, 14px);
    font-size: 20px;
    color: var(--panel-text);
    background: var(--panel);
  }
`;
