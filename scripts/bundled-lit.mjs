// The Rollup plugin that fits the bundle's own copy of Lit to where the bundle runs.
import { readFileSync } from 'node:fs';

/**
 * Lit's browser build names these two as it loads. A server has neither, and only has to get through the
 * import, so the bundle has stand-ins of its own and leaves the server's globals alone.
 */
const STAND_INS = {
  'reactive-element.js': 'const { HTMLElement = class {} } = globalThis;',
  'lit-html.js': 'const { document = { createTreeWalker() {} } } = globalThis;',
};

/**
 * Every browser with container queries has shadow DOM and constructed style sheets, and no other script can
 * reach this copy. Answering Lit's questions about that lets its fallbacks for polyfills be shaken out.
 */
const ANSWERS = [
  [/\w+\.ShadowRoot&&.*?in CSSStyleSheet\.prototype/, 'true'],
  [/\w+\.\w+(Polyfill|Hydrate)Support\b/g, 'undefined'],
  [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\(".*?"\)/, 'undefined'],
  // We use no decorators, and put no values into a `css` template.
  [/Symbol\.metadata\?\?=.*?new WeakMap;/, ''],
  ['this[Symbol.metadata]', 'null'],
  [/1===(\w+)\.length\?(?=\1\[0\]:)/, 'true?'],
];

export const bundledLit = () => ({
  name: 'bundled-lit',
  // Minifying drops the notices that Lit's licence asks to be passed on.
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'lit.LICENSE.txt',
      source: readFileSync('node_modules/lit/LICENSE'),
    });
  },
  transform(code, id) {
    if (!id.includes('node_modules')) return null;
    const answered = ANSWERS.reduce((text, [question, answer]) => text.replace(question, answer), code);
    return (STAND_INS[id.split(/[\\/]/).at(-1)] ?? '') + answered;
  },
});
