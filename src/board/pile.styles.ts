import { css } from 'lit';

export const pileStyles = css`
  klondike-pile,
  .base,
  .slot,
  .passes {
    position: absolute;
  }

  klondike-table {
    --_k-radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    --_k-face: var(--klondike-card-face, var(--_k-soft-face, #fffefa));
    --_k-ring: clamp(3px, var(--w) * 0.04, 5px);
    /* prettier-ignore */
    --_k-back: var(--klondike-card-back,
      radial-gradient(circle, #f3d98b 7%, #15306b 8% 14%, #f3d98b 15% 16%, #15306b 17% 22%, #0000 23%),
      repeating-linear-gradient(55deg, #fff3 0 1px, #0000 1.5px 6%),
      repeating-linear-gradient(-55deg, #fff3 0 1px, #0000 1.5px 6%),
      radial-gradient(#2f5fc0, #15306b));
  }

  .large-print klondike-table {
    --klondike-card-face: var(--_k-soft-face, #fff);
    --klondike-card-border: #000;
    --klondike-red: #ad0016;
    --klondike-black: #000;
    --klondike-diamonds: #9c4300;
    --klondike-clubs: initial;
    --_k-ring: 5px;
  }

  .base,
  .slot,
  .card {
    width: var(--w);
    height: var(--h);
    border-radius: var(--_k-radius);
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
    color: var(--klondike-pile-mark, var(--_k-pile-mark));
    background: var(--klondike-pile, var(--_k-pile));
    border: 1.5px solid;
  }

  .large-print .base {
    color: inherit;
    border-width: 2.5px;
  }

  .base:not([role]) {
    border-color: #0000;
  }

  .base.drawable {
    color: var(--klondike-pile-mark, var(--_k-text));
  }

  .drawable,
  .drawable ~ .slot {
    cursor: pointer;
  }

  [data-movable] {
    cursor: grab;
  }

  /* A tap here that slips must not scroll, and a drag beside a resting thumb must not zoom. */
  [data-movable],
  .drawable,
  .drawable ~ .slot,
  [part~='target'] {
    touch-action: none;
  }

  .card {
    position: relative;
    /* A colour makes a hairline of the outline, and any other value of a border makes a border. */
    outline: 1px solid var(--klondike-card-border, var(--_k-edge));
    outline-offset: 0;
    border: var(--klondike-card-border);
    background: var(--_k-face);
    box-shadow: var(--klondike-card-shadow, 0 1px 3px #0005);
    /* A browser's forced dark mode would darken the faces, and leave the black suits black. */
    color-scheme: only light;
    forced-color-adjust: none;
  }

  /* Where a forced dark mode overrules the light scheme, it darkens backgrounds but leaves SVG shapes alone. */
  @supports (fill: light-dark(#000, #fff)) {
    .card rect {
      /* stylelint-disable-next-line function-disallowed-list -- A browser that lacks it skips this block. */
      fill: light-dark(#0000, var(--_k-face));
    }
  }

  [part~='red'] {
    color: var(--klondike-red, #c8102e);
  }

  [part~='black'] {
    color: var(--klondike-black, #17181c);
  }

  /* A court figure is drawn in dark inks on paper of its own, so that a dark face does not make a negative of it. */
  .paper {
    color: #fffaf0;
  }

  .red {
    color: var(--_k-court-red);
  }

  .black {
    color: var(--_k-court-black);
  }

  .gold {
    color: var(--klondike-court-gold, #f2bf49);
  }

  .blue {
    color: var(--klondike-court-blue, #2b4c9b);
  }

  .four-color [part~='diamonds'] {
    color: var(--klondike-diamonds, var(--_k-soft-diamonds, #c25700));
  }

  .four-color [part~='clubs'] {
    color: var(--klondike-clubs, #0b4a8f);
  }

  /* The second rule is the other side of a card that is turning over. */
  [part~='face-down'],
  [data-motion~='turning'] [part~='face-up']::after {
    background: var(--_k-back);
    border: var(--klondike-card-back-border, var(--klondike-card-border));
    box-shadow: inset 0 0 0 max(1px, var(--w) * 0.025) var(--klondike-card-back-border, var(--_k-face));
  }

  /* A tint, so that it is not taken for the outline of a selection or a hint. */
  [part~='moved'] > * {
    box-shadow: inset 0 0 calc(var(--w) * 0.14) calc(var(--w) * 0.03) var(--klondike-moved, var(--_k-moved));
  }

  .stacked {
    --_k-beyond-index: initial;
    outline: none;
    box-shadow: none;
  }

  [data-buried] {
    visibility: hidden;
  }

  /* A covered card shows only its index, which is the two paths after the rectangle. */
  .card path:nth-child(n + 4) {
    visibility: var(--_k-beyond-index);
  }

  .slot:not(:last-of-type) {
    --_k-beyond-index: hidden;
  }

  /* A card is not covered while the one on it is in the air. A browser without :has() shows its index meanwhile. */
  /* stylelint-disable-next-line plugin/browser-compat, plugin/no-unsupported-browser-features */
  .slot:not([data-motion~='flying'], [data-motion='lifted']):has(
      + [data-motion~='flying'],
      + [data-motion='lifted']
    ) {
    --_k-beyond-index: initial;
  }

  klondike-table path {
    fill: currentColor;
  }

  klondike-table path[stroke-width] {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [part~='hinted'],
  [part~='target'],
  [part~='over'],
  [part~='selected'] {
    outline: var(--_k-ring) solid var(--_k-target);
    outline-offset: -1px;
  }

  [part~='hinted'] {
    outline-color: var(--_k-hint);
  }

  /* A place that the cards could go to has a broken line, so that it does not differ by colour alone. */
  .destination,
  [part~='target'] {
    outline-style: dashed;
    outline-offset: 0;
  }

  [part~='selected'] {
    outline-color: var(--_k-selection);
    box-shadow: 0 0 0 var(--_k-ring) var(--_k-text);
  }

  /* The ring shows on the felt, and the black band inside it on a card. They frame the run that the card leads. */
  klondike-table :focus-visible::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -5px;
    margin-bottom: calc(-1 * var(--run, 0px));
    border: 2px solid var(--_k-focus);
    border-radius: calc(var(--_k-radius) + 5px);
    box-shadow: inset 0 0 0 3.5px #000;
    pointer-events: none;
  }

  /* The ring is wider around a selected card, so that the selection shows inside it. */
  klondike-table [part~='selected']:focus-visible::before {
    inset: calc(-4px - var(--_k-ring));
  }

  /* Over the rank of the card beneath, the ring keeps only its black band. */
  [data-movable] + .slot :focus-visible::before {
    top: -4px;
    clip-path: inset(2px 0 0);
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
    background: var(--_k-face);
  }

  .passes {
    inset: auto 10% 4px;
    border-radius: 9px;
    text-align: center;
    color: var(--_k-panel-text);
    background: var(--_k-panel);
  }

  .passes svg {
    width: 0.86em;
  }
`;
