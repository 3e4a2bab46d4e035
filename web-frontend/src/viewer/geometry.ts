import type { Size } from '../preview/painters';

export interface Point {
  x: number;
  y: number;
}

/** Reaches from its point towards larger x and y, whichever way those run. */
export type Rect = Point & Size;

/** A rectangle as the engine takes and gives it: in a page's user space, before `/Rotate`. */
export interface Region extends Rect {
  page: number;
}

export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const clamp = (value: number, least: number, most: number) =>
  Math.max(Math.min(value, most), least);

export function apply([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** Does what `first` does, then what `second` does. */
export function compose([a, b, c, d, x, y]: Matrix, second: Matrix): Matrix {
  const [p, q, r, s] = second;
  const origin = apply(second, { x, y });
  return [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, origin.x, origin.y];
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

export function around(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
}

export function transformed(rect: Rect, matrix: Matrix): Rect {
  return around(cornersOf(rect).map((corner) => apply(matrix, corner)));
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Zero for a point inside. */
export function distance({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(
    point.x - clamp(point.x, x, x + width),
    point.y - clamp(point.y, y, y + height),
  );
}

export const contains = (rect: Rect, point: Point) => distance(rect, point) === 0;
