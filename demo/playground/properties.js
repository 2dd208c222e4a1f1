// The element's custom properties, without `--klondike-`. `start` is where an input stands if no theme sets it.

const colours = (starts) => Object.entries(starts).map(([name, start]) => ({ name, start }));

/** All the other colours follow from these. */
export const BRAND = colours({ felt: '#14653a', 'card-back': '#15306b', accent: '#14693a' });

export const COLOURS = {
  Table: colours({
    text: '#ffffff',
    toolbar: '#0f4c2b',
    pile: '#115732',
    'pile-mark': '#7eaa93',
    selection: '#1673ff',
    target: '#c4e4ff',
    hint: '#ffb300',
    moved: '#1673ff',
    focus: '#ffffff',
  }),
  Cards: colours({
    'card-face': '#fffefa',
    'card-border': '#b2b2b2',
    'card-back-border': '#fffefa',
    red: '#c8102e',
    black: '#17181c',
    diamonds: '#c25700',
    clubs: '#0b4a8f',
    'court-gold': '#f2bf49',
    'court-blue': '#2b4c9b',
  }),
  Dialogs: colours({
    panel: '#fffefa',
    'panel-text': '#1c2420',
    'accent-text': '#ffffff',
    scrim: '#000000',
  }),
};

export const SIZES = [
  { name: 'gap', start: 16, max: 40, step: 1, unit: 'px' },
  { name: 'card-radius', start: 7, max: 24, step: 1, unit: 'px' },
  { name: 'panel-radius', start: 14, max: 32, step: 1, unit: 'px' },
  { name: 'duration', start: 220, max: 1000, step: 10, unit: 'ms' },
];

/** `like` is the standard property that takes the same values. */
export const TEXTS = [
  { name: 'font', like: 'font-family', start: 'system-ui, sans-serif' },
  { name: 'card-shadow', like: 'box-shadow', start: '0 1px 3px #0005' },
];
