/** A tag that comes as HTML from a framework's server is upgraded before the framework has given it its props. */
import type { ReactiveElement } from 'lit';

/** While the tag has this attribute, it waits. It is the web components community's name, and `@lit/react` removes it. */
export const DEFER_HYDRATION = 'defer-hydration';

/** Resolves when the attribute is next set or removed. */
export const attributeChange = (host: Element, name: string): Promise<unknown> =>
  new Promise((resolve) => new MutationObserver(resolve).observe(host, { attributeFilter: [name] }));

/** React's server writes `storageKey` as an attribute of that name, and its hydration sets no property. */
export function warnOfMisspeltAttributes(host: ReactiveElement): void {
  for (const [name, { attribute }] of (host.constructor as typeof ReactiveElement).elementProperties) {
    if (typeof attribute !== 'string' || !host.hasAttribute(name as string)) continue;
    console.warn(
      `<klondike-solitaire>: The attribute ${name as string} does nothing: write ${attribute}. In Next.js, use klondike-solitaire-element/react, since the bare tag loses objects and listeners too.`,
    );
  }
}
