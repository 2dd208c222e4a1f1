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
    background: var(--klondike-toolbar, #00000040);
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
  }

  /* The host's items can make the bar too full for one row. */
  @container (width < 50em) and ((height > 30em) or (aspect-ratio < 3 / 2)) {
    .info {
      flex-wrap: wrap;
      justify-content: end;
    }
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
    flex: 0 1 auto;
    flex-direction: column;
    gap: 1px;
    width: 4em;
    min-width: 24px;
    height: 4em;
    font-size: 0.786em;
  }

  .play .tool {
    flex: auto;
    width: auto;
    min-width: min(44px, 16cqw);
    max-width: 8.7em;
    height: 4.18em;
    padding: 0 2px;
  }

  [dir='rtl'] :is([data-action='undo'], [data-action='redo']) svg {
    scale: -1 1;
  }

  .tool svg {
    font-size: 1.273em;
  }

  .tool span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (min-width: 50em) {
    .layout {
      grid-template: 'play info' auto 'table table' minmax(0, 1fr) / minmax(0, auto) auto;
    }

    .play {
      justify-content: space-evenly;
      padding: 0 4px;
    }

    .info {
      min-width: auto;
    }

    .readouts {
      justify-content: end;
      margin-inline-end: 8px;
    }

    .play .tool {
      max-width: none;
      padding: 0 clamp(2px, 4cqw - 3em, 8px);
    }
  }

  @container (min-width: 94em) {
    .play {
      justify-content: start;
    }

    .play .tool {
      flex-direction: row;
      gap: 6px;
      padding: 0 10px;
      height: 3.28em;
      font-size: 1em;
    }

    .play .tool svg {
      font-size: 1em;
    }

    .readout {
      min-width: 6.2em;
    }
  }

  /* A phone on its side has no height to spare. */
  @container (max-height: 30em) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template: 'play table info' 100% / auto minmax(0, 1fr) auto;
    }

    .toolbar,
    .readouts {
      flex-direction: column;
      justify-content: start;
      margin: 0;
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

    .tool {
      min-height: 24px;
    }

    .play .tool {
      flex-direction: column;
      gap: 1px;
      width: 6.37em;
      max-height: 5.8em;
      padding: 0 2px;
      font-size: 0.786em;
    }
  }

  /* A zoomed phone has room for the icons alone. The labels stay for screen readers. */
  @container (width < 17em) or (max-width: 259px) or (max-height: 199px) {
    .play .tool span {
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
