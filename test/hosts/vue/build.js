import { VueLoaderPlugin } from 'vue-loader';
import webpack from 'webpack';

const vueOptions = { compilerOptions: { isCustomElement: (tag) => tag === 'klondike-solitaire' } };

const config = {
  mode: 'production',
  entry: './main.js',
  module: { rules: [{ test: /\.vue$/, loader: 'vue-loader', options: vueOptions }] },
  plugins: [new VueLoaderPlugin()],
  optimization: { chunkIds: 'named' },
  performance: false,
};

webpack(config, (error, stats) => {
  if (!error && !stats.hasErrors() && !stats.hasWarnings()) return;
  console.error(error ?? stats.toString('errors-warnings'));
  process.exitCode = 1;
});
