'use client';

import { createComponent } from '@lit/react';
import * as React from 'react';
import { KlondikeSolitaire as KlondikeElement } from './index.js';
import type { Handler, PascalCase, Properties } from './jsx.js';
import type { KlondikeEventMap } from './model/events.js';

/** `klondike-before-deal` gives `onBeforeDeal`. */
type HandlerName<Type> = Type extends `klondike-${infer Name}` ? `on${PascalCase<Name>}` : never;

type Handlers = { [Type in keyof KlondikeEventMap as HandlerName<Type>]?: Handler<Type> | undefined };

type Props = Properties & Handlers & Omit<React.HTMLAttributes<KlondikeElement>, keyof Handlers>;

type Component = React.ForwardRefExoticComponent<Props & React.RefAttributes<KlondikeElement>>;

const EVENTS: { [Type in keyof KlondikeEventMap as HandlerName<Type>]: Type } = {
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

/** React 18 warns of a layout effect on a server. */
const useLayoutEffect = globalThis.document ? React.useLayoutEffect : React.useEffect;

/** `Table` assigns every prop at every render, which would bring back a game that `newGame()` has replaced. */
function useAssignment(
  table: React.RefObject<KlondikeElement | null>,
  name: 'game' | 'state',
  value: unknown,
) {
  useLayoutEffect(() => void Reflect.set(table.current!, name, value), [table, name, value]);
}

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
