import { css } from 'lit';

/** `--w` and `--h` are the size of a card, which the table sets. */
export const tableStyles = css`
  klondike-table {
    --radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    --face: var(--klondike-card-face, #fffefa);
    --ring: clamp(3px, var(--w) * 0.04, 5px);
    /* prettier-ignore */
    --back: var(--klondike-card-back,
      radial-gradient(circle, #f3d98b 7%, #15306b 8% 14%, #f3d98b 15% 16%, #15306b 17% 22%, #0000 23%),
      repeating-linear-gradient(55deg, #fff3 0 1px, #0000 1.5px 6%),
      repeating-linear-gradient(-55deg, #fff3 0 1px, #0000 1.5px 6%),
      radial-gradient(#2f5fc0, #15306b));
    position: relative;
    grid-area: table;
    isolation: isolate;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }

  .gauge {
    position: absolute;
    width: var(--klondike-gap, clamp(3px, min(1.9cqw, 2.7cqh) - 3px, 24px));
    height: 1px;
    visibility: hidden;
    transition: order var(--klondike-duration, 220ms);
  }

  klondike-pile,
  .base,
  .slot,
  .passes {
    position: absolute;
  }

  .base,
  .slot,
  .card {
    width: var(--w);
    height: var(--h);
    border-radius: var(--radius);
    outline: none;
  }

  .base svg,
  .card svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .base {
    color: var(--klondike-pile-mark, #ffffff73);
    background: var(--klondike-pile, #00000024);
    border: 1.5px solid;
  }

  .base:not([role]),
  [data-pile='waste'] .base {
    border-color: #0000;
  }

  .base.live {
    color: var(--klondike-pile-mark, var(--text));
  }

  .live,
  .live ~ .slot {
    cursor: pointer;
  }

  [data-movable] {
    cursor: grab;
    touch-action: pinch-zoom;
  }

  .card {
    position: relative;
    --edge: 0 0 0 1px var(--klondike-card-border, #0000004d);
    background: var(--face);
    box-shadow: var(--edge), var(--klondike-card-shadow, 0 1px 3px #0005);
    forced-color-adjust: none;
  }

  .red {
    color: var(--klondike-red, #c8102e);
  }

  .black {
    color: var(--klondike-black, #17181c);
  }

  .four-color .diamonds {
    color: var(--klondike-diamonds, #c25700);
  }

  .four-color .clubs {
    color: var(--klondike-clubs, #0b4a8f);
  }

  /* The second rule is the other side of a card that is turning over. */
  .face-down,
  [data-motion~='turning'] .face-up::after {
    background: var(--back);
    box-shadow:
      inset 0 0 0 max(1px, var(--w) * 0.025) var(--klondike-card-back-border, var(--face)),
      var(--edge);
  }

  .stacked {
    box-shadow: none;
  }

  .buried {
    visibility: hidden;
  }

  path {
    fill: currentColor;
  }

  path[stroke-width] {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hinted,
  .target,
  .over,
  .selected {
    outline: var(--ring) solid var(--klondike-target, #c4e4ff);
    outline-offset: -1px;
  }

  .hinted {
    outline-color: var(--klondike-hint, #ffb300);
  }

  /* A place that the cards could go to has a broken line, so that colour is not all that tells it. */
  .goal,
  .target {
    outline-style: dashed;
    outline-offset: 0;
  }

  .selected {
    outline-color: var(--klondike-selection, #1673ff);
    box-shadow: 0 0 0 var(--ring) var(--face);
  }

  /* Dark inside light shows on any felt and any card. */
  klondike-table :focus-visible::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -4px;
    border: 3px solid var(--klondike-focus, #fff);
    border-radius: calc(var(--radius) + 4px);
    box-shadow:
      0 0 0 1.5px #000,
      inset 0 0 0 1.5px #000;
    pointer-events: none;
  }

  /* It stands off from a card in hand, so that the selection shows inside it. */
  klondike-table .selected:focus-visible::before {
    inset: calc(-4px - var(--ring));
  }

  [data-motion] .card {
    pointer-events: none;
  }

  /* Only the card rises. Its slot keeps its place in the pile, as that is what takes clicks. */
  [data-motion~='flying'] .card {
    z-index: 2;
  }

  [data-motion='lifted'] .card {
    z-index: 3;
    box-shadow: 0 8px 18px #0007;
    will-change: transform;
  }

  klondike-table:has([data-motion='lifted']) {
    cursor: grabbing;
  }

  [data-motion~='turning'] .card {
    transform-style: preserve-3d;
  }

  [data-motion~='turning'] .card::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    transform: rotateY(180deg) translateZ(1px);
    backface-visibility: hidden;
  }

  [data-motion~='turning'] .face-down::after {
    background: var(--face);
  }

  .passes {
    inset: auto 10% 4px;
    border-radius: 9px;
    text-align: center;
    color: var(--panel-text);
    background: var(--panel);
  }

  .passes svg {
    width: 12px;
  }

  @media (prefers-reduced-motion) {
    .gauge {
      transition-duration: 0s;
    }
  }
`;
