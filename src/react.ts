'use client';

import { createComponent } from '@lit/react';
import * as React from 'react';
import { KlondikeSolitaire as KlondikeElement } from './index.js';
import type { Properties } from './jsx.js';
import type { KlondikeEventMap } from './model/events.js';
import { useAssignment, type ComponentOf, type EventNames, type PropsOf } from './react-parts.js';

export { KlondikeViewer } from './react-viewer.js';

type Props = PropsOf<KlondikeElement, Properties, KlondikeEventMap>;
type Component = ComponentOf<KlondikeElement, Props>;

const EVENTS: EventNames<KlondikeEventMap> = {
  onBeforeDeal: 'klondike-before-deal',
  onDeal: 'klondike-deal',
  onStart: 'klondike-start',
  onBeforeMove: 'klondike-before-move',
  onMove: 'klondike-move',
  onUndo: 'klondike-undo',
  onScore: 'klondike-score',
  onWin: 'klondike-win',
  onEnd: 'klondike-end',
  onStuck: 'klondike-stuck',
  onHint: 'klondike-hint',
  onSettings: 'klondike-settings',
  onChange: 'klondike-change',
  onError: 'klondike-error',
};

/** Its own types would offer the element's methods and getters as props. */
const Table = createComponent({
  react: React,
  tagName: 'klondike-solitaire',
  elementClass: KlondikeElement,
  events: EVENTS,
}) as Component;

/** `<klondike-solitaire>` with its properties as props, and its events as `onMove`, `onWin` and so on. */
export const KlondikeSolitaire: Component = React.forwardRef<KlondikeElement, Props>(
  function KlondikeSolitaire({ game, state, ...props }, ref) {
    const table = React.useRef<KlondikeElement>(null);
    useAssignment(table, 'game', game);
    useAssignment(table, 'state', state);
    React.useImperativeHandle(ref, () => table.current!, []);
    // A tag from a server waits for its props while it has `defer-hydration`, which `Table` removes.
    return React.createElement(Table, { ...props, ...{ 'defer-hydration': '' }, ref: table });
  },
);
