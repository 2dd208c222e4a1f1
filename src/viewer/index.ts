import { defineViewer } from './define.js';
import { KlondikeViewer } from './klondike-viewer.js';

export { KlondikeViewer };
// eslint-disable-next-line import-x/no-restricted-paths -- it gives the tag's types to a host that imports only this entry
export type { ViewerProperties as KlondikeViewerProps } from '../jsx.js';
export type { KlondikeViewerEventMap, SolvedDetail, StepDetail } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-viewer': KlondikeViewer;
  }
}

defineViewer();
