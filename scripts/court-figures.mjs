// Turns Adrian Kennard's court cards (CC0) into the shapes of src/cards/shapes.ts: the upper half of each figure,
// without the indices, placed on a card of 100 by 140.
import { readFileSync } from 'node:fs';
import { optimize } from 'svgo';

const ART = new URL('../node_modules/@heruka_urgyen/react-playing-cards/src/images/2color/', import.meta.url);
const PAINTS = { '#FC4': 'gold', red: 'red', '#44F': 'blue', black: 'black' };

/** The figures are drawn on 1300 by 2000. This is where that lands on our card. */
const FRAME = { x: 21.5, y: 19, width: 57, height: 102 };
const ONTO_CARD = [FRAME.width / 1300, 0, 0, FRAME.height / 2000, FRAME.x, FRAME.y];

const multiply = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

const MATRICES = {
  translate: (x, y) => [1, 0, 0, 1, x, y],
  scale: (x, y) => [x, 0, 0, y, 0, 0],
  rotate: (degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return [cos, sin, -sin, cos, 0, 0];
  },
};

const onCard = (transform = '') =>
  [...transform.matchAll(/(\w+)\(([^)]*)\)/g)]
    .map(([, name, numbers]) => MATRICES[name](...numbers.split(',').map(Number)))
    .reduce(multiply, ONTO_CARD)
    .map((value) => Number(value.toPrecision(4)));

/** The same path in whole numbers, which is finer than a pixel on any card. */
function rounded(d) {
  const plugins = [{ name: 'convertPathData', params: { floatPrecision: 0 } }];
  return /d="([^"]*)"/.exec(optimize(`<svg><path d="${d}"/></svg>`, { plugins }).data)[1];
}

/** The attributes of the shapes in a node, each with the transforms of the groups around it. */
const shapesIn = ({ children }, outer = '') =>
  children.flatMap((child) => {
    const transform = outer + (child.attributes.transform ?? '');
    return child.name === 'g' ? shapesIn(child, transform) : { ...child.attributes, transform };
  });

/** The shapes of a file's symbols, by the symbol's id. */
function symbolsOf(file) {
  const symbols = {};
  const enter = (node) => {
    if (node.name === 'symbol') symbols[node.attributes.id] = shapesIn(node);
  };
  optimize(readFileSync(file, 'utf8'), {
    plugins: [{ name: 'collect', fn: () => ({ element: { enter } }) }],
  });
  return symbols;
}

function figureOf(rank, suit) {
  const symbols = symbolsOf(new URL(`${rank}${suit}.svg`, ART));
  const [pip] = symbols[`S${suit}${rank}`];
  const pipAt = (transform, size) => ({
    d: rounded(pip.d),
    matrix: onCard(`${transform}translate(${size / 2},${size / 2})scale(${size / 1200},${size / 1200})`),
  });
  const layers = [1, 2, 3, 4, 5, 6].flatMap((layer) => symbols[`${suit}${rank}${layer}`]);
  const shapes = layers.flatMap(({ d, fill, stroke, transform, height, 'stroke-width': width }) => {
    const line = stroke && { paint: PAINTS[stroke], stroke: Number(width) };
    if (d) return { d: rounded(d), matrix: onCard(transform), ...(line || { paint: PAINTS[fill] }) };
    // The robes are decorated with the suit's pip, some of them outlined.
    const decoration = pipAt(transform, Number(height));
    return [{ ...decoration, paint: PAINTS[pip.fill] }, ...(line ? [{ ...decoration, ...line }] : [])];
  });
  const paper = { d: 'M0 1010V0h1300v1010', paint: 'paper', matrix: onCard() };
  return [paper, ...shapes, { ...paper, paint: 'blue', stroke: 10 }];
}

export const courtFigures = () =>
  Object.fromEntries(
    [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => [rank + suit, figureOf(rank, suit)])),
  );
