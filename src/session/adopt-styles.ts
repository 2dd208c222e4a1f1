import type { CSSResult } from 'lit';

/** Adds the styles of a part that has loaded late. A constructed sheet needs no leave from a content policy. */
export function adoptStyles({ shadowRoot }: Element, { styleSheet }: CSSResult): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}
