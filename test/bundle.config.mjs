// The element's tests know only its public interface, so they can also run on the minified scripts.
// These files between them play whole games, load every chunk and measure the minified styles.
import config, { pageWith } from '../web-test-runner.config.mjs';

const imports = {
  '/src/index.ts': '/dist/klondike-solitaire.js',
  '/src/viewer/index.ts': '/dist/klondike-viewer.js',
};

export default {
  ...config,
  files:
    'test/element/{whole-games,loading,events,panels,solver,coach,languages,viewer,brand,faces,layout,ghost}.test.ts',
  testRunnerHtml: pageWith({ head: `<script type="importmap">${JSON.stringify({ imports })}</script>` }),
};
