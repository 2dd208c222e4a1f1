import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

const manual = new URL('../../docs/frameworks.md', import.meta.url);
const SNIPPET = /^```\w*\n([^]*?)^```\n(?:\nFrom \[.+?\]\((.+?)\)\.)?/gm;

const unindented = (text) => text.replace(/^ +/gm, '');

it('every snippet of docs/frameworks.md is an excerpt of the host that it names', () => {
  const snippets = [...readFileSync(manual, 'utf8').matchAll(SNIPPET)];
  assert.ok(snippets.length > 0);
  for (const [, snippet, source = ''] of snippets) {
    assert.match(source, /^\.\.\/test\/hosts\//, `No host is named below this snippet:\n${snippet}`);
    const host = readFileSync(new URL(source, manual), 'utf8');
    assert.ok(unindented(host).includes(unindented(snippet)), `${source} does not have:\n${snippet}`);
  }
});
