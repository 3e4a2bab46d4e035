import { roundPoints } from '../../controls/units';
import type { Size } from '../../preview/painters';
import { clamp, type Point } from '../../viewer/geometry';

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** What is cut off each side of the page as it is displayed, in points. */
export type Margins = Record<Side, number>;

export const NO_MARGINS: Margins = { top: 0, bottom: 0, left: 0, right: 0 };
/** Less than this could no longer be taken hold of. */
const SMALLEST = 12;

const EDGES = {
  top: { opposite: 'bottom', length: 'height', axis: 'y', inwards: 1 },
  bottom: { opposite: 'top', length: 'height', axis: 'y', inwards: -1 },
  left: { opposite: 'right', length: 'width', axis: 'x', inwards: 1 },
  right: { opposite: 'left', length: 'width', axis: 'x', inwards: -1 },
} as const;

export const isCropped = (margins: Margins) => SIDES.some((side) => margins[side] !== 0);

export const largest = (margins: Margins, side: Side, page: Size) =>
  page[EDGES[side].length] - margins[EDGES[side].opposite] - SMALLEST;

/** Moves some edges, no further than the page's own or the one opposite. */
export function resized(margins: Margins, sides: readonly Side[], by: Point, page: Size): Margins {
  const next = { ...margins };
  for (const side of sides) {
    const { axis, inwards } = EDGES[side];
    const wanted = margins[side] + by[axis] * inwards;
    next[side] = roundPoints(clamp(wanted, 0, largest(margins, side, page)));
  }
  return next;
}

/** Moves the whole rectangle, which keeps its size and stays on the page. */
export function moved({ top, bottom, left, right }: Margins, by: Point): Margins {
  const [x, y] = [clamp(by.x, -left, right), clamp(by.y, -top, bottom)];
  return rounded({ top: top + y, bottom: bottom - y, left: left + x, right: right - x });
}

/** The rectangle between two points, or null while it is too small to be meant. */
export function drawn(from: Point, to: Point, { width, height }: Size): Margins | null {
  const xs = [from.x, to.x].map((x) => clamp(x, 0, width));
  const ys = [from.y, to.y].map((y) => clamp(y, 0, height));
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  if (right - left < SMALLEST || bottom - top < SMALLEST) return null;
  return rounded({ top, bottom: height - bottom, left, right: width - right });
}

const WHITE_FROM = 235;
const BREATHING_ROOM = 4;

/** The margins that leave what is drawn on a page, from its RGBA pixels; null if it is blank. */
export function aroundContent(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  page: Size,
): Margins | null {
  const [from, to] = [
    { x: width, y: height },
    { x: 0, y: 0 },
  ];
  for (let at = 0; at < width * height; at++) {
    if (Math.min(data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0) >= WHITE_FROM)
      continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [from.x, from.y] = [Math.min(from.x, x), Math.min(from.y, y)];
    [to.x, to.y] = [Math.max(to.x, x + 1), y + 1];
  }
  const onPage = ({ x, y }: Point, room: number) => ({
    x: (x * page.width) / width + room,
    y: (y * page.height) / height + room,
  });
  return to.x === 0 ? null : drawn(onPage(from, -BREATHING_ROOM), onPage(to, BREATHING_ROOM), page);
}

function rounded(margins: Margins): Margins {
  const next = { ...margins };
  for (const side of SIDES) next[side] = roundPoints(margins[side]);
  return next;
}
