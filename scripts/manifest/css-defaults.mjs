// Reads the default of each custom property from the styles, so that the manifest cannot disagree with them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The text up to the first closing bracket that has no opening one. */
function untilClosed(text) {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth < 0) return text.slice(0, index);
  }
  throw new Error(`A var() is never closed: ${text.slice(0, 40)}`);
}

/** A property has no default if its fallbacks differ, or depend on another property. */
function defaultOf(name, styles) {
  const uses = styles.split(new RegExp(`var\\(\\s*${name},`)).slice(1);
  const fallbacks = new Set(uses.map((text) => untilClosed(text).trim().replace(/\s+/g, ' ')));
  const [fallback] = fallbacks;
  return fallbacks.size === 1 && !fallback.includes('var(') ? fallback : undefined;
}

/** All the TypeScript in a folder, as one text. */
export const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');

/** A plugin that gives each custom property the fallback that the files in `folder` use for it. */
export const cssDefaults = (folder) => ({
  name: 'css-defaults',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const styles = sourcesIn(folder);
    for (const property of modules[0].declarations[0].cssProperties)
      property.default = defaultOf(property.name, styles);
  },
});
