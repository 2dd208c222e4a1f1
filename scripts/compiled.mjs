// A Rollup plugin that loads what `tsc` has written, so that no build compiles the source again.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve('dist/lib');
/** `tsc` puts this helper in each file that has decorators, so that the package does not depend on tslib. */
const HELPER = /^var __decorate = [^]*?^};$/m;

/** The import takes as many lines as the helper did, which keeps the source map true. */
const asImport = (helper) => `import { __decorate } from 'tslib';${helper.replace(/.+/g, '')}`;

export const compiled = () => ({
  name: 'compiled',
  load: (id) => (id.startsWith(FOLDER) ? readFileSync(id, 'utf8').replace(HELPER, asImport) : null),
});
