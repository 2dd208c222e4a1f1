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
    justify-items: center;
    gap: min(0.6em, 2cqh);
    margin: auto;
    padding: min(1.2em, 4cqh) min(2.4em, 10cqw);
    font-size: 1.143em;
  }

  .paused p {
    font-size: 1.4em;
    font-weight: 700;
  }

  .paused > svg {
    font-size: min(2.4em, 10cqh);
  }

  .paused button {
    min-width: min(9em, 50cqw);
  }
`;
