import { css } from 'lit';

export const winStyles = css`
  dialog.win {
    gap: 0.5em;
    width: 27em;
    margin-bottom: 0;
    padding: 0.3em 0.7em 0.7em;
    border: 2px solid var(--_k-accent-line);
  }

  .win h2 {
    font-size: clamp(0.93em, 9cqw, 1.6em);
  }

  .win :is(.achievements, dl, .details, .details div) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.7em;
    text-align: center;
  }

  .win .details div {
    gap: 0.3em;
  }

  .achievements b {
    display: flex;
    align-items: center;
    margin-bottom: 0.2em;
    font-size: 0.929em;
  }

  .achievements svg {
    height: 1.1em;
    fill: var(--_k-accent-line);
    stroke: none;
  }

  .results div {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column-reverse;
    margin-bottom: 0.4em;
    line-height: 1.15;
  }

  .results dd {
    font-size: 1.7em;
    font-weight: 700;
  }

  .details {
    font-size: 0.857em;
  }

  .win .four > button {
    flex-basis: 40%;
  }

  /* With the width for it, the card is one row. */
  @container (min-width: 60em) and (min-aspect-ratio: 6 / 5) {
    dialog.win {
      grid-template-columns: auto 1fr auto;
      align-items: center;
      column-gap: 1.5em;
      width: 58em;
      padding: 0.7em 1.4em;
    }

    .win .head {
      display: contents;
    }

    .win .close {
      grid-area: 1 / 4;
      margin-inline: -1em;
    }

    .win .buttons {
      max-width: 17em;
    }

    .win .primary {
      flex-basis: 100%;
    }
  }
`;
