export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** It is 0 inside the box. */
export const distanceTo = ({ x, y }: Point, box: Box): number =>
  Math.hypot(Math.max(0, box.x - x, x - box.x - box.width), Math.max(0, box.y - y, y - box.y - box.height));

/** The share of `a` that lies over `b`. */
export function shareOver(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return (Math.max(0, width) * Math.max(0, height)) / (a.width * a.height);
}

export type Triangle = readonly [Point, Point, Point];

/** Maps a point by the shift, scale, turn and skew that take the corners of `from` to those of `to`. */
export function mapPoint(point: Point, from: Triangle, to: Triangle): Point {
  const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
  const [u, v, p] = [minus(from[1], from[0]), minus(from[2], from[0]), minus(point, from[0])];
  const [alongU, alongV] = [cross(p, v) / cross(u, v), cross(u, p) / cross(u, v)];
  const axis = (name: 'x' | 'y') =>
    to[0][name] + alongU * (to[1][name] - to[0][name]) + alongV * (to[2][name] - to[0][name]);
  return { x: axis('x'), y: axis('y') };
}
