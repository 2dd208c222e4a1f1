// Holds the `css` templates of src/ to the browsers in `browserslist`.
export default {
  customSyntax: 'postcss-lit',
  // The first plugin knows single properties and selectors, and the second knows syntax such as nesting.
  plugins: ['stylelint-browser-compat', 'stylelint-no-unsupported-browser-features'],
  rules: {
    'plugin/browser-compat': [
      true,
      {
        allow: {
          prefix: false,
          features: [
            // Safari needs `-webkit-user-select` beside it.
            'properties.user-select',
            // The plugin has no data for `only`, which came before the oldest of our browsers.
            'properties.color-scheme.only_light',
            // A browser that lacks one of these ignores it and loses nothing that matters to play.
            'properties.-webkit-tap-highlight-color',
            'properties.accent-color',
            'properties.forced-color-adjust',
            'properties.scrollbar-color',
          ],
        },
      },
    ],
    'plugin/no-unsupported-browser-features': [
      true,
      // Desktop Safari has no touch and iOS has no cursor.
      { ignorePartialSupport: true, ignore: ['css-touch-action', 'css3-cursors-grab', 'css-scrollbar'] },
    ],
    // Neither plugin knows these functions, and a browser in `browserslist` lacks each of them.
    'function-disallowed-list': [
      'light-dark',
      'linear',
      'round',
      'mod',
      'rem',
      'abs',
      'sign',
      'pow',
      'sqrt',
      'hypot',
    ],
  },
};
