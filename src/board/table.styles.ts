import { css } from 'lit';

/** `--w` and `--h` are the size of a card, which the table sets. */
export const tableStyles = css`
  klondike-table {
    --radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    --face: var(--klondike-card-face, #fffefa);
    --line: 1.5px;
    --ring: clamp(3px, var(--w) * 0.04, 5px);
    /* prettier-ignore */
    --back: var(--klondike-card-back,
      radial-gradient(circle, #f3d98b 7%, #15306b 8% 14%, #f3d98b 15% 16%, #15306b 17% 22%, #0000 23%),
      repeating-linear-gradient(55deg, #fff3 0 1px, #0000 1.5px 6%),
      repeating-linear-gradient(-55deg, #fff3 0 1px, #0000 1.5px 6%),
      radial-gradient(#2f5fc0, #15306b));
    position: relative;
    grid-area: table;
    contain: size layout;
    direction: ltr;
    /* A browser's forced dark mode would darken the faces, and leave the black suits black. */
    color-scheme: only light;
    -webkit-user-select: none;
    user-select: none;
  }

  .large-print klondike-table {
    --klondike-card-face: var(--soft-face, #fff);
    --klondike-card-border: #000;
    --klondike-red: #ad0016;
    --klondike-black: #000;
    --klondike-diamonds: #9c4300;
    --klondike-clubs: initial;
    --klondike-pile-mark: var(--text);
    --ring: 5px;
    --line: 2.5px;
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
