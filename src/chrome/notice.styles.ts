import { css } from 'lit';

export const noticeStyles = css`
  .notice {
    display: grid;
    grid-template-columns: auto auto auto;
    align-items: center;
    min-width: min-content;
    padding: 0.3em;
    overflow: hidden auto;
    pointer-events: auto;
  }

  .notice .text {
    min-width: 80px;
    padding: 0.3em;
    padding-inline-start: 0.7em;
  }

  .notice .note {
    font-size: 0.857em;
  }

  .notice .buttons {
    padding: 0 6px;
  }

  .notice .close {
    grid-area: 1 / 3;
  }

  @container (max-width: 40em) {
    .notice {
      grid-template-columns: 1fr auto auto;
    }

    .notice .buttons {
      grid-area: 2 / 1 / 3 / 4;
      padding: 2px 6px 6px;
    }
  }
`;
