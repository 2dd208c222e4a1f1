// The licences that go with the built scripts.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

export const RULE = '\n\n---\n\n';

/** Each dependency's licence, with a shared text given once. */
export function licencesOf(dependencies) {
  const texts = dependencies.map(({ licenseText }) => licenseText.trim().replaceAll('\r', ''));
  const namesUnder = (text) =>
    dependencies.filter((_, index) => texts[index] === text).map(({ name }) => name);
  return [...new Set(texts)].map((text) => `${namesUnder(text).sort().join(', ')}\n\n${text}`).join(RULE);
}

/** Our licence, the court figures' credit, and the dependencies' licences. */
export function notices(dependencies) {
  const { name, version } = JSON.parse(read('package.json'));
  return [
    `${name} ${version}\n\n${read('LICENSE').trim()}`,
    'Court figures by Adrian Kennard, CC0.',
    licencesOf(dependencies),
  ].join(RULE);
}
