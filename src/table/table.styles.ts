import { css } from 'lit';

/** `--w` and `--h` are the size of a card, which the table sets. */
export const tableStyles = css`
  klondike-table {
    --radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    --ring: clamp(2px, var(--w) * 0.03, 4px);
    /* prettier-ignore */
    --back: var(--klondike-card-back,
      radial-gradient(circle, #f3d98b 0 6%, #1d3f86 7% 11%, #f3d98b 12% 13.5%, #17336f 14.5% 21%, #f3d98b 22% 24%, #0000 25%),
      repeating-linear-gradient(55deg, #fff3 0 1px, #0000 1.5px calc(var(--w) * 0.1)),
      repeating-linear-gradient(-55deg, #fff3 0 1px, #0000 1.5px calc(var(--w) * 0.1)),
      radial-gradient(#2f5fc0, #15306b));
    position: relative;
    grid-area: table;
    isolation: isolate;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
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
  .card,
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
    color: var(--text);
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
    --edge: 0 0 0 1px var(--klondike-card-border, #0000004d);
    background: var(--face);
    box-shadow: var(--edge), var(--klondike-card-shadow, 0 1px 3px #0005);
    forced-color-adjust: none;
  }

  .card.red {
    color: var(--red);
  }

  .card.black {
    color: var(--black);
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
    --paint: currentColor;
    fill: var(--paint);
  }

  path[stroke-width] {
    fill: none;
    stroke: var(--paint);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path.gold {
    --paint: var(--klondike-court-gold, #f2bf49);
  }

  path.red {
    --paint: var(--red);
  }

  path.blue {
    --paint: var(--klondike-court-blue, #2b4c9b);
  }

  path.black {
    --paint: var(--black);
  }

  .hinted {
    outline: calc(var(--ring) + 1px) solid var(--klondike-hint, #ffb300);
    outline-offset: -1px;
  }

  .base.hinted,
  .target {
    outline: var(--ring) dashed var(--klondike-hint, #ffb300);
    outline-offset: 1px;
  }

  .target,
  .over {
    outline-color: var(--klondike-target, #c4e4ff);
  }

  .over {
    outline: calc(var(--ring) + 1px) solid var(--klondike-target, #c4e4ff);
  }

  .selected {
    outline: calc(var(--ring) + 1px) solid var(--selection);
    outline-offset: -1px;
    box-shadow: 0 0 0 calc(var(--ring) + 1px) var(--face);
  }

  /* Dark inside light shows on any felt and any card. */
  klondike-table :focus-visible::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: calc(-2px - var(--ring));
    border: 3px solid var(--focus);
    border-radius: calc(var(--radius) + 4px);
    box-shadow:
      0 0 0 1.5px #000,
      inset 0 0 0 1.5px #000;
    pointer-events: none;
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
    bottom: 4px;
    left: 50%;
    padding: 0 6px;
    border-radius: 9px;
    font-size: 12px;
    white-space: nowrap;
    color: var(--panel-text);
    background: var(--panel);
    transform: translateX(-50%);
  }

  .passes svg {
    width: 12px;
    margin-right: 2px;
    vertical-align: -1px;
  }

  @media (prefers-reduced-motion) {
    .gauge {
      transition-duration: 0s;
    }
  }
`;
