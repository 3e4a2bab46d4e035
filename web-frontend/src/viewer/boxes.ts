import type { Size } from '../preview/painters';
import { around, clamp, type Point, type Rect } from './geometry';

/** In points. A box that is any smaller could not be seen, nor picked up again. */
export const LEAST_SIDE = 2;

/** The edges that a handle drags: -1 for the left or top one, 1 for the other, 0 for neither. */
export type Edges = Point;

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function drawn(from: Point, to: Point, sheet: Size): Rect {
  return around(
    [from, to].map(({ x, y }) => ({ x: clamp(x, 0, sheet.width), y: clamp(y, 0, sheet.height) })),
  );
}

export function moved(box: Rect, by: Point, sheet: Size): Rect {
  return {
    ...box,
    x: clamp(box.x + by.x, 0, sheet.width - box.width),
    y: clamp(box.y + by.y, 0, sheet.height - box.height),
  };
}

export function resized(box: Rect, edges: Edges, by: Point, sheet: Size): Rect {
  const [x, width] = stretched(box.x, box.width, edges.x, by.x, sheet.width);
  const [y, height] = stretched(box.y, box.height, edges.y, by.y, sheet.height);
  return { x, y, width, height };
}

function stretched(start: number, length: number, edge: number, by: number, limit: number) {
  const end = start + length;
  const from = edge < 0 ? clamp(start + by, 0, end - LEAST_SIDE) : start;
  const to = edge > 0 ? clamp(end + by, start + LEAST_SIDE, limit) : end;
  return [from, to - from] as const;
}
