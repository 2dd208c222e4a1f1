import { css } from 'lit';

export const calendarStyles = css`
  .panel.calendar {
    width: 27.14em;
    gap: 6px;
  }

  .calendar [role='application'] {
    display: grid;
    grid-template-columns: inherit;
    gap: inherit;
  }

  .calendar table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }

  .calendar th {
    padding: 0;
    font-size: 0.857em;
    font-weight: 400;
  }

  .calendar td {
    height: 2.714em;
    padding: 0;
    white-space: nowrap;
  }

  td .day {
    display: flex;
    gap: 0;
    width: 100%;
    height: 100%;
  }

  td .day[hidden] {
    display: none;
  }

  /* The days differ in fill, line and weight, and not by colour alone. */
  .day {
    position: relative;
    border: 2px solid #0000;
    border-radius: 8px;
  }

  .day.missed {
    background: var(--_k-panel-tint);
  }

  .day.begun {
    border: 2px dashed var(--_k-panel-line);
  }

  .day:is(.won, .won-late) {
    border-color: var(--_k-accent-line);
    color: var(--_k-accent-text);
    background: var(--_k-accent);
    font-weight: 700;
  }

  /* A day that was won on its own date has a crown. */
  .day.won::before {
    content: '';
    position: absolute;
    top: 1px;
    inset-inline-end: 1px;
    width: 0.75em;
    height: 0.6em;
    background: currentColor;
    clip-path: polygon(8% 100%, 0 15%, 29% 55%, 50% 0, 71% 55%, 100% 15%, 92% 100%);
  }

  .day.assisted::after {
    content: '*';
  }

  .day.today {
    font-weight: 700;
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }

  .day[aria-disabled] {
    opacity: 0.45;
  }

  .day:focus-visible {
    outline: 2px solid var(--_k-panel-text);
    outline-offset: 0;
  }

  @container (max-width: 259px) {
    .calendar table {
      border-spacing: 0;
      font-size: 0.714em;
    }

    .calendar td {
      height: 26px;
    }

    td .day {
      border-width: 1px;
      border-radius: 4px;
    }
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    padding: 0;
    font-size: 0.857em;
  }

  .legend li {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .legend .day {
    flex: none;
    width: 1.17em;
    height: 1.17em;
    border-radius: 4px;
    line-height: 1;
    font-style: normal;
    text-align: center;
  }

  .legend .won::before {
    inset: 0;
    margin: auto;
  }

  .calendar .field > .result {
    flex-basis: 100%;
  }

  .calendar .note {
    font-size: 0.857em;
  }

  @media (forced-colors) {
    .day {
      border-color: Canvas;
    }

    .day:is(.won, .won-late) {
      forced-color-adjust: none;
      color: Canvas;
      background: CanvasText;
    }
  }
`;
