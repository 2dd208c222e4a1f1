/** What the React components of both tags share. */
import * as React from 'react';
import type { PascalCase } from './jsx.js';

/** `klondike-before-deal` gives `onBeforeDeal`. */
type HandlerName<Type> = Type extends `klondike-${infer Name}` ? `on${PascalCase<Name>}` : never;

export type EventNames<Events> = { [Type in keyof Events as HandlerName<Type>]: Type };

type Handlers<Events> = {
  [Type in keyof Events as HandlerName<Type>]?: ((event: Events[Type]) => void) | undefined;
};

export type PropsOf<Tag, Own, Events> = Own &
  Handlers<Events> &
  Omit<React.HTMLAttributes<Tag>, keyof Handlers<Events>>;

export type ComponentOf<Tag, Props> = React.ForwardRefExoticComponent<Props & React.RefAttributes<Tag>>;

/** React 18 warns of a layout effect on a server. */
const useLayoutEffect = globalThis.document ? React.useLayoutEffect : React.useEffect;

/** `@lit/react` assigns every prop at every render, which would bring back a game or a step that the user has left. */
export function useAssignment(tag: React.RefObject<HTMLElement | null>, name: string, value: unknown): void {
  useLayoutEffect(() => void Reflect.set(tag.current!, name, value), [tag, name, value]);
}
