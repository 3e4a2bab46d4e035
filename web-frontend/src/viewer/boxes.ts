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

/** What an arrow key moves by, in points: a short step with Ctrl, else a long one. */
export function stepOf(arrow: Point, keys: { ctrlKey: boolean; metaKey: boolean }): Point {
  const step = keys.ctrlKey || keys.metaKey ? 1 : 6;
  return { x: arrow.x * step, y: arrow.y * step };
}

export const isLargeEnough = ({ width, height }: Size) => Math.min(width, height) >= LEAST_SIDE;

/** As near to being centred on the point as the sheet allows. */
export function centredOn({ x, y }: Point, size: Size, sheet: Size): Rect {
  return moved({ x, y, ...size }, { x: -size.width / 2, y: -size.height / 2 }, sheet);
}

export function drawn(from: Point, to: Point, sheet: Size): Rect {
  return around(
    [from, to].map(({ x, y }) => ({ x: clamp(x, 0, sheet.width), y: clamp(y, 0, sheet.height) })),
  );
}

/** The part of it that is on the sheet. */
export function within(box: Rect, sheet: Size): Rect {
  return drawn(box, { x: box.x + box.width, y: box.y + box.height }, sheet);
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

/** Keeps its proportions, and the corner across from the one that is dragged. */
export function scaled(box: Rect, corner: Edges, by: Point, sheet: Size): Rect {
  const { x, y, width, height } = box;
  const [wider, higher] = [(corner.x * by.x) / width, (corner.y * by.y) / height];
  const most = Math.min(
    (corner.x < 0 ? x + width : sheet.width - x) / width,
    (corner.y < 0 ? y + height : sheet.height - y) / height,
  );
  const wanted = 1 + (Math.abs(wider) > Math.abs(higher) ? wider : higher);
  const factor = clamp(wanted, LEAST_SIDE / Math.min(width, height), Math.max(most, 1));
  return {
    x: corner.x < 0 ? x + width * (1 - factor) : x,
    y: corner.y < 0 ? y + height * (1 - factor) : y,
    width: width * factor,
    height: height * factor,
  };
}

function stretched(start: number, length: number, edge: number, by: number, limit: number) {
  const end = start + length;
  const from = edge < 0 ? clamp(start + by, 0, end - LEAST_SIDE) : start;
  const to = edge > 0 ? clamp(end + by, start + LEAST_SIDE, limit) : end;
  return [from, to - from] as const;
}
