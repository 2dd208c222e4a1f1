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
    height: calc(100% - var(--review-height));
  }

  .reviewing > * {
    --review-height: min(clamp(280px, 600px - 60cqw, 370px), 55cqh);
    --graph-height: clamp(20px, 5cqh, 48px);
    --review-width: clamp(min(280px, 55cqw), 30cqw, 360px);
  }

  .panel.review {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: auto;
    height: var(--review-height);
    margin: 0;
    padding-bottom: 8px;
    border-radius: 0;
  }

  .panel.review .head {
    position: static;
    padding-block: 0;
    border: 0;
  }

  .review .verdict {
    font-weight: 600;
  }

  .review .step {
    flex: 1 0 auto;
  }

  .review textarea {
    flex: 1 0 2.5em;
    font: inherit;
  }

  /* The graph needs width, so on a phone it takes a row of its own, with the slider. */
  .review .stepper {
    flex-wrap: wrap-reverse;
  }

  .review .timeline {
    display: block;
    flex-basis: 240px;
  }

  .review .timeline input {
    display: block;
    width: 100%;
    height: 24px;
    min-height: 0;
    margin: 0;
  }

  .timeline i {
    position: absolute;
    bottom: 12px;
    inset-inline-start: calc(2px + var(--at) * (100% - 16px));
    border: 6px solid #0000;
    border-top: 9px solid var(--klondike-red, #c8102e);
    forced-color-adjust: none;
  }

  .review .buttons > * {
    flex: 1 0;
    min-width: min-content;
    padding-inline: 6px;
    line-height: 1.15;
    overflow-wrap: normal;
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

  @container (min-aspect-ratio: 5 / 4) {
    .reviewing .layout {
      width: calc(100% - var(--review-width));
      height: 100%;
    }

    .panel.review {
      inset: 0;
      inset-inline-start: auto;
      gap: clamp(4px, 2cqh, 12px);
      width: var(--review-width);
      height: auto;
    }

    .review .step {
      flex-grow: 0;
      min-height: min(7em, 22cqh);
    }
  }
`;
