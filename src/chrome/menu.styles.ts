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
    grid-area: table;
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
    font-size: 15px;
    text-align: start;
  }

  .menu .tool span {
    white-space: normal;
    overflow-wrap: anywhere;
  }

  @container (max-height: 420px) and (min-aspect-ratio: 3 / 2) {
    .menu {
      grid-area: auto;
      top: auto;
      bottom: 4px;
      inset-inline-end: 66px;
      grid-template-columns: auto auto;
      max-width: calc(100% - 70px);
      max-height: calc(100% - 8px);
    }
  }
`;
