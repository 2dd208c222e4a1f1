import type { ReactiveController, ReactiveElement } from 'lit';

/** An editor of rich text makes a line with one of these, and `textContent` would run the lines together. */
const ENDS_LINE = /^(br|p|div|li|pre)$/;

/** A theme adds these to a block of code. */
const NOT_TEXT = 'button,[role=button],style,script';

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(NOT_TEXT)) return '';
  return Array.from(node.childNodes, textOf).join('') + (ENDS_LINE.test(node.localName) ? '\n' : '');
}

/** Follows the text inside an element, which the parser or a framework may fill in late. */
export class ContentController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #update = () => this.#host.requestUpdate();
  readonly #observer = new MutationObserver(this.#update);

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** It has no blank lines at its start, so that an error's line is counted as its author would count it. */
  get text(): string {
    return textOf(this.#host).trimStart();
  }

  /** Whether the parser may not have reached the end of the text yet. */
  get isPartial(): boolean {
    return document.readyState === 'loading' && !this.#host.nextSibling;
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    document.addEventListener('readystatechange', this.#update);
    this.#update();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    document.removeEventListener('readystatechange', this.#update);
  }
}
