import { css } from 'lit';

/** The bars, and where they stand around the table at each size. */
export const toolbarStyles = css`
  klondike-toolbar {
    display: contents;
  }

  .layout {
    position: relative;
    display: grid;
    grid-template: 'info info' auto 'table table' minmax(0, 1fr) 'play play' auto / auto minmax(0, 1fr);
    height: 100%;
    isolation: isolate;
  }

  /* On a large table the text grows with the cards. */
  .layout,
  .scrim {
    font-size: clamp(1em, min(1.95cqw, 1.9cqh), 1.5em);
  }

  /* The toolbar watches this box, to learn when the size of the text changes. */
  .em {
    position: absolute;
    width: 1em;
  }

  .toolbar,
  .readouts {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .toolbar {
    padding: 0 4px;
    color: var(--_k-toolbar-text);
    background: var(--_k-toolbar);
  }

  .awaiting-language .toolbar > * {
    opacity: 0;
  }

  .play {
    grid-area: play;
    justify-content: center;
    padding: 0;
  }

  .info {
    grid-area: info;

    /* The host's items can make the bar too full for one row. */
    flex-wrap: wrap;
    justify-content: end;
  }

  .readouts {
    flex: 1 0 auto;
  }

  .readout {
    min-width: 4.36em;
    padding: 4px;
    font-size: 0.786em;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .readout b {
    display: block;
    font-size: 1.364em;
    font-variant-numeric: tabular-nums;
  }

  .tool {
    flex-direction: column;
    gap: 1px;
    min-width: min(44px, 16cqw);
    height: 3.286em;
    padding: 0 1cqw;
  }

  .play .tool {
    flex: auto;
    max-width: 7em;
    padding: 0 2px;
  }

  [dir='rtl'] :is([data-action='undo'], [data-action='redo']) svg {
    scale: -1 1;
  }

  .tool span {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.786em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (min-width: 50em) and (min-aspect-ratio: 1) {
    .layout {
      grid-template: 'play info' auto 'table table' minmax(0, 1fr) / minmax(0, auto) auto;
    }

    .play {
      justify-content: start;
    }

    .info {
      flex-wrap: nowrap;
      min-width: auto;
    }

    .readouts {
      justify-content: center;
    }

    .tool:not(.menu *) {
      flex: 0 1 auto;
      max-width: none;
      padding: 0 clamp(2px, 1.6cqw - 0.75em, 1em);
    }

    .tool span {
      font-size: 0.857em;
    }
  }

  /* A phone on its side has no height to spare. */
  @container (max-height: 30em) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template: 'play table info' 100% / auto minmax(0, 1fr) auto;
    }

    .toolbar,
    .readouts {
      flex-flow: column;
      justify-content: start;
      padding: 0;
    }

    /* A growing score must not resize the table. */
    .readout {
      width: 5.64em;
      padding: 4px 0;
    }

    .readouts {
      flex-shrink: 1;
      overflow: hidden;
    }

    .tool:not(.menu *) {
      width: 5em;
      min-height: 24px;
      max-height: 4.6em;
      padding: 0 2px;
    }

    .play > .tool {
      flex: auto;
    }

    .tool span {
      font-size: 0.786em;
    }
  }

  /* A zoomed phone has room for the icons alone. The labels stay for screen readers. */
  @container (width < 17em) or (max-width: 259px) or (max-height: 199px) {
    .tool:not(.menu *) span {
      position: absolute;
      width: 1px;
      opacity: 0;
    }

    .readouts {
      flex-shrink: 0;
    }

    .readout {
      padding-block: 0;
    }
  }
`;
