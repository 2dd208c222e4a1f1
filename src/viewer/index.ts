import { defineViewer } from './define.js';
import { KlondikeViewer } from './klondike-viewer.js';

export { KlondikeViewer };
export type { ViewerProperties as KlondikeViewerProps } from '../jsx.js';
export type { KlondikeViewerEventMap, SolvedDetail, StepDetail } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-viewer': KlondikeViewer;
  }
}

defineViewer();
