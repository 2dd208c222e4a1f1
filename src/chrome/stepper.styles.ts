import { css } from 'lit';

export const stepperStyles = css`
  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }

  .stepper button {
    flex: 0 1 44px;
    min-width: 28px;
    height: 44px;
  }

  [dir='rtl'] .stepper svg {
    scale: -1 1;
  }

  .timeline {
    position: relative;
    display: flex;
    flex: 1 0 90px;
  }

  .timeline input {
    flex: auto;
    width: 0;
    height: 44px;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--_k-accent-line);
  }
`;
