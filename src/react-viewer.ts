/** This is a module of its own, and not in `sideEffects`, so that a bundler leaves it out where it is not used. */
import { createComponent } from '@lit/react';
import * as React from 'react';
import type { ViewerProperties } from './jsx.js';
import { useAssignment, type ComponentOf, type EventNames, type PropsOf } from './react-parts.js';
import { defineViewer } from './viewer/define.js';
import type { KlondikeViewerEventMap } from './viewer/events.js';
import { KlondikeViewer as ViewerElement } from './viewer/klondike-viewer.js';

type Props = PropsOf<ViewerElement, ViewerProperties, KlondikeViewerEventMap>;
type Component = ComponentOf<ViewerElement, Props>;

const EVENTS: EventNames<KlondikeViewerEventMap> = {
  onStep: 'klondike-step',
  onSolved: 'klondike-solved',
  onError: 'klondike-error',
};

defineViewer();

const Viewer = createComponent({
  react: React,
  tagName: 'klondike-viewer',
  elementClass: ViewerElement,
  events: EVENTS,
}) as Component;

/** `<klondike-viewer>` with its properties as props, and its events as `onStep`, `onSolved` and `onError`. */
export const KlondikeViewer: Component = React.forwardRef<ViewerElement, Props>(function KlondikeViewer(
  { step, ...props },
  ref,
) {
  const viewer = React.useRef<ViewerElement>(null);
  useAssignment(viewer, 'step', step);
  React.useImperativeHandle(ref, () => viewer.current!, []);
  return React.createElement(Viewer, { ...props, ref: viewer });
});
