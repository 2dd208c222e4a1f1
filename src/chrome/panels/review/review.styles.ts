import { css } from 'lit';

/** The review takes the place of the bars. Its size is the same at every step, so that the table does not resize. */
export const reviewStyles = css`
  /* The bars are not removed, because Orca says nothing of a dialog whose opener goes at the same moment. */
  .reviewing .toolbar {
    position: absolute;
    opacity: 0;
  }

  .reviewing klondike-overlay {
    display: none;
  }

  .reviewing .layout {
    height: calc(100% - var(--_k-review-height));
  }

  .reviewing > * {
    --_k-review-height: min(clamp(300px, 600px - 60cqw, 370px), 58cqh);
    --_k-graph-height: clamp(24px, 5cqh, 48px);
    --_k-review-width: clamp(min(280px, 55cqw), 30cqw, clamp(360px, 49cqh, 540px));
  }

  .reviewing.large-print > * {
    --_k-review-height: min(440px, 64cqh);
  }

  .panel.review {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: auto;
    height: var(--_k-review-height);
    margin: 0;
    padding-bottom: 8px;
    border-radius: 0;
  }

  .panel.review::after {
    display: none;
  }

  .panel.review .head {
    position: static;
    padding-block: 0;
    border: 0;
  }

  .review .verdict {
    font-weight: 600;
  }

  .review .copy {
    position: absolute;
    top: 0;
    z-index: 1;
    inset-inline-end: calc(var(--_k-inset) + 2.57em - 8px);
    width: 2.57em;
    height: 2.57em;
  }

  /* Only the text scrolls, so that the buttons stay in sight. It fades out where there is more. */
  .story {
    flex: 1 0 3em;
    overflow-y: auto;
    /* stylelint-disable-next-line plugin/browser-compat -- Every browser has this name, and Chrome 109 has no other. */
    -webkit-mask-image: linear-gradient(#000 calc(100% - 1.8em), #0000);
  }

  .story > * {
    margin-bottom: 4px;
  }

  .story > :last-child {
    margin-bottom: 1.2em;
  }

  .review textarea {
    display: block;
    width: 100%;
    font: inherit;
    color: var(--_k-panel-text);
    background: var(--_k-panel);
  }

  /* The graph needs width, so on a phone it takes a row of its own, with the slider. */
  .review .stepper {
    flex-wrap: wrap-reverse;
  }

  .review .timeline {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    flex: 1 1 240px;
    min-width: 0;
  }

  .review .timeline input {
    grid-column: 2;
    width: 100%;
    height: 24px;
    min-height: 0;
    margin: 0;
  }

  .review .buttons {
    position: sticky;
    bottom: 0;
    background: var(--_k-panel-color);
  }

  .review .buttons > * {
    flex: 1;
    min-width: min-content;
    min-height: 3em;
    overflow-wrap: normal;
    padding-inline: 6px;
    line-height: 1.15;
  }

  /* A low table has width to spare, which makes up for the lines that the text loses. */
  @container (max-height: 359px) {
    .reviewing > * {
      --_k-review-width: clamp(min(280px, 55cqw), 46cqw, 400px);
    }
  }

  @container (max-width: 359px) or (max-height: 359px) {
    .review {
      font-size: 0.929em;
      line-height: 1.3;
    }

    .review .stepper button {
      height: 36px;
      min-height: 0;
    }
  }

  /* Beside a large table the text grows with the cards. */
  @container (min-aspect-ratio: 5 / 4) and (min-height: 720px) {
    .review {
      font-size: clamp(1em, min(1.4cqw, 1.9cqh), 1.5em);
    }
  }

  @container (min-aspect-ratio: 5 / 4) {
    .reviewing .layout {
      width: calc(100% - var(--_k-review-width));
      height: 100%;
    }

    .panel.review {
      inset: 0;
      inset-inline-start: auto;
      gap: clamp(4px, 2cqh, 12px);
      width: var(--_k-review-width);
      height: auto;
    }

    .story {
      max-height: 16em;
    }
  }
`;
