import { css } from 'lit';

export const noticeStyles = css`
  .notice {
    display: grid;
    grid-template-columns: auto auto auto;
    align-items: center;
    min-width: min-content;
    padding: 4px;
    overflow: hidden auto;
    pointer-events: auto;
  }

  .notice .text {
    min-width: 80px;
    padding: 4px;
    padding-inline-start: 10px;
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
