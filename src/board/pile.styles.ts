import { css } from 'lit';

export const pileStyles = css`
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
    scroll-margin: 12px;
  }

  .base svg,
  .card > * {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .card > * {
    border-radius: inherit;
  }

  .card img {
    object-fit: contain;
    object-position: top;
  }

  .base {
    color: var(--klondike-pile-mark, #ffffffa6);
    background: var(--klondike-pile, #00000024);
    border: var(--line) solid;
  }

  .base:not([role]),
  [data-pile='waste'] .base {
    border-color: #0000;
  }

  .base.drawable {
    color: var(--klondike-pile-mark, var(--text));
  }

  .drawable,
  .drawable ~ .slot {
    cursor: pointer;
  }

  [data-movable] {
    cursor: grab;
  }

  /* A tap here that slips must not turn into scrolling. */
  [data-movable],
  .drawable,
  .drawable ~ .slot,
  [part~='target'] {
    touch-action: pinch-zoom;
  }

  .card {
    position: relative;
    --edge: 0 0 0 1px var(--klondike-card-border, #0000004d);
    --shadow: var(--klondike-card-shadow, 0 1px 3px #0005);
    background: var(--face);
    box-shadow: var(--edge), var(--shadow);
    forced-color-adjust: none;
  }

  /* Where a forced dark mode overrules the light scheme, it darkens backgrounds but leaves SVG shapes alone. */
  @supports (fill: light-dark(#000, #fff)) {
    .card rect {
      /* stylelint-disable-next-line function-disallowed-list -- A browser that lacks it skips this block. */
      fill: light-dark(#0000, var(--face));
    }
  }

  [part~='red'],
  .red {
    color: var(--klondike-red, #c8102e);
  }

  [part~='black'],
  .black {
    color: var(--klondike-black, #17181c);
  }

  .gold {
    color: var(--klondike-court-gold, #f2bf49);
  }

  .blue {
    color: var(--klondike-court-blue, #2b4c9b);
  }

  .four-color [part~='diamonds'] {
    color: var(--klondike-diamonds, #c25700);
  }

  .four-color [part~='clubs'] {
    color: var(--klondike-clubs, #0b4a8f);
  }

  /* The second rule is the other side of a card that is turning over. */
  [part~='face-down'],
  [data-motion~='turning'] [part~='face-up']::after {
    background: var(--back);
    box-shadow:
      inset 0 0 0 max(1px, var(--w) * 0.025) var(--klondike-card-back-border, var(--face)),
      var(--edge);
  }

  /* A tint, so that it is not taken for the outline of a selection or a hint. */
  [part~='moved'] {
    box-shadow:
      inset 0 0 calc(var(--w) * 0.14) calc(var(--w) * 0.03) var(--klondike-moved, #1673ff59),
      var(--edge),
      var(--shadow);
  }

  .stacked {
    box-shadow: none;
  }

  [data-buried] {
    visibility: hidden;
  }

  klondike-pile path {
    fill: currentColor;
  }

  klondike-pile path[stroke-width] {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [part~='hinted'],
  [part~='target'],
  [part~='over'],
  [part~='selected'] {
    outline: var(--ring) solid var(--klondike-target, #c4e4ff);
    outline-offset: -1px;
  }

  [part~='hinted'] {
    outline-color: var(--klondike-hint, #ffb300);
  }

  /* A place that the cards could go to has a broken line, so that it does not differ by colour alone. */
  .destination,
  [part~='target'] {
    outline-style: dashed;
    outline-offset: 0;
  }

  [part~='selected'] {
    outline-color: var(--klondike-selection, #1673ff);
    box-shadow: 0 0 0 var(--ring) var(--face);
  }

  /* A light ring with dark edges shows on any felt and any card. It frames the run that the card leads. */
  klondike-table :focus-visible::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -4px;
    margin-bottom: calc(-1 * var(--run, 0px));
    border: 3px solid var(--klondike-focus, #fff);
    border-radius: calc(var(--radius) + 4px);
    box-shadow:
      0 0 0 1.5px #000,
      inset 0 0 0 1.5px #000;
    pointer-events: none;
  }

  /* The ring is wider around a selected card, so that the selection shows inside it. */
  klondike-table [part~='selected']:focus-visible::before {
    inset: calc(-4px - var(--ring));
  }

  /* Over the rank of the card beneath, the ring keeps only its inner line. */
  [data-movable] + .slot :focus-visible::before {
    top: -4px;
    clip-path: inset(3px -2px -2px);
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

  [data-motion~='turning'] [part~='face-down']::after {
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
    width: 0.86em;
  }
`;
