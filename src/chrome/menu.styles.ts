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
    padding: 6px;
    overflow: auto;
    outline: none;
  }

  .menu[inert] {
    display: none;
  }

  .menu .tool {
    flex-direction: row;
    justify-content: start;
    gap: min(12px, 4cqw);
    width: auto;
    height: auto;
    min-height: 44px;
    padding: 0 min(12px, 4cqw);
    font-size: 1.071em;
    text-align: start;
  }

  .menu .tool svg {
    font-size: 0.933em;
  }

  .menu .tool span {
    white-space: normal;
    overflow-wrap: anywhere;
  }

  @container (max-height: 30em) and (min-aspect-ratio: 3 / 2) {
    .menu {
      grid-area: auto;
      top: auto;
      bottom: 4px;
      inset-inline-end: 4.7em;
      grid-template-columns: auto auto;
      max-width: calc(100% - 5em);
      max-height: calc(100% - 8px);
    }
  }
`;
