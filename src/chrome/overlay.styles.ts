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

  /* It is written on the felt, so a long column may cover it. */
  .date {
    grid-area: table;
    place-self: end center;
    padding: 6px;
    font-weight: 600;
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
    font-size: 1.429em;
    color: var(--panel-text);
    background: var(--panel);
  }
`;
