import { css } from 'lit';

/** `--w` and `--h` are the size of a card, which the table sets. */
export const tableStyles = css`
  klondike-table {
    position: relative;
    grid-area: table;
    contain: size layout;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }

  .probe {
    position: absolute;
    width: var(--klondike-gap, clamp(3px, min(1.9cqw, 2.7cqh) - 3px, 24px));
    height: 1px;
    visibility: hidden;
    transition: order var(--klondike-duration, 220ms);
  }

  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }

  .corner.right {
    left: 100%;
  }

  .corner.bottom {
    top: 100%;
  }

  klondike-table[data-dragging] {
    cursor: grabbing;
  }

  @media (prefers-reduced-motion) {
    .probe {
      transition-duration: 0s;
    }
  }
`;
