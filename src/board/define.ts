/**
 * Registers a tag, unless another copy of the script has. On a server, or in a browser that cannot lay out the table,
 * the tag stays undefined, so that the host's fallback content goes on showing.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  const isSupported = globalThis.document?.adoptedStyleSheets && CSS.supports('container-type', 'size');
  if (isSupported && !customElements.get(tag)) customElements.define(tag, element);
}
