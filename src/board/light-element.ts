import { LitElement, type CSSResult } from 'lit';

/** An element with no shadow root of its own, so that a host's `::part()` reaches what it renders. */
export class LightElement extends LitElement {
  /** Finishes a pending update at once, for a caller that needs the result. */
  renderNow(): void {
    this.performUpdate();
  }

  /** Its `styles` go to the tag's shadow root. Constructed stylesheets are allowed under a strict CSP. */
  protected override createRenderRoot(): HTMLElement {
    const { adoptedStyleSheets } = this.getRootNode() as ShadowRoot;
    for (const { styleSheet } of (this.constructor as typeof LitElement).elementStyles as CSSResult[]) {
      if (!adoptedStyleSheets.includes(styleSheet!)) adoptedStyleSheets.push(styleSheet!);
    }
    return this;
  }
}
