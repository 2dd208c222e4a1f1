/** Reads colours from the screen, and measures contrast as WCAG does. */
import { devTools } from './input.js';

/** At twice the size, the stems of small letters cover whole pixels. */
const SCALE = 2;

function luminanceOf([red, green, blue]) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(...colours) {
  const [one, other] = colours.map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(one / other, other / one);
}

/** Red, green and blue from 0 to 255, of a CSS colour in any notation. */
export function rgbOf(colour) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** A picture of the page, as far as the far corner of an element. */
export async function screenshot(last) {
  const { right: width, bottom: height } = last.getBoundingClientRect();
  const clip = { x: 0, y: 0, width, height, scale: SCALE };
  const { data } = await devTools('Page.captureScreenshot', { clip, optimizeForSpeed: true });
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);

  /** The colours in a box, the commonest first. */
  function coloursIn({ x, y, width = 1, height = 1 }) {
    const { data } = context.getImageData(...[x, y, width, height].map((length) => length * SCALE));
    const counts = new Map();
    for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    return [...counts]
      .sort((one, other) => other[1] - one[1])
      .map(([pixel]) => [0, 8, 16].map((shift) => (pixel >> shift) & 255));
  }

  return {
    colourIn: (box) => coloursIn(box)[0],
    /** The highest contrast of anything in a box with a ground, which is otherwise the box's commonest colour. */
    contrastIn(box, ground?) {
      const colours = coloursIn(box);
      return Math.max(...colours.map((colour) => contrast(colour, ground ?? colours[0])));
    },
  };
}
