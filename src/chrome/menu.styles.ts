import { css } from 'lit';

export const menuStyles = css`
  .more {
    display: contents;
  }

  .backdrop {
    position: absolute;
    z-index: 1;
    inset: 0;
  }

  .menu {
    position: absolute;
    z-index: 1;
    grid-area: table / 1 / -1 / -1;
    top: 2px;
    inset-inline-end: 4px;
    display: grid;
    max-height: calc(100% - 6px);
    max-width: calc(100% - 8px);
    padding: 0.4em;
    overflow: auto;
    outline: none;
  }

  .menu[inert] {
    display: none;
  }

  .menu .tool {
    height: auto;
    min-height: max(44px, 3em);
  }

  .menu .tool span {
    white-space: normal;
    overflow-wrap: anywhere;
  }

  @container (height > 39em) {
    .menu .tool {
      flex-direction: row;
      justify-content: start;
      gap: 0.85em;
      padding: 0 0.85em;
      text-align: start;
    }

    .menu .tool span {
      font-size: 1.071em;
    }
  }

  /* A list would run out of a low table, so the buttons stand side by side. */
  @container (max-height: 39em) {
    .menu {
      grid-template-columns: repeat(auto-fit, minmax(min(7em, 100%), 1fr));
      width: 23em;
    }
  }

  @container (max-height: 30em) and (min-aspect-ratio: 3 / 2) {
    .menu {
      grid-area: auto;
      top: auto;
      bottom: 4px;
      inset-inline-end: 5.3em;
      width: 30em;
      max-width: calc(100% - 5.6em);
      max-height: calc(100% - 8px);
    }
  }
`;
