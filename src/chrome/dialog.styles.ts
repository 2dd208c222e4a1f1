import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    position: static;
    display: grid;
    --_k-inset: clamp(8px, 6cqw - 2px, 1.4em);
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    width: 25em;
    max-height: 100%;
    margin: auto;
    padding: 0.7em var(--_k-inset) var(--_k-inset);
    scroll-padding: 12px;
    /* WebKit counts the head's negative margin as overflow. */
    overflow: hidden auto;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    scrollbar-color: var(--_k-panel-line) #0000;
    pointer-events: auto;
  }

  h2:focus-visible {
    outline: 2px solid;
    outline-offset: 3px;
  }

  /* Browsers count the title's focus as visible after a touch too. */
  @media (any-pointer: coarse) {
    h2:focus-visible {
      outline: none;
    }
  }

  dialog:focus-visible {
    border-color: currentColor;
    outline: 3px solid var(--_k-focus);
    outline-offset: 0;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: -8px;
  }

  h2 {
    font-size: clamp(0.93em, 8cqw, 1.286em);
    line-height: 1.2;
  }
`;
