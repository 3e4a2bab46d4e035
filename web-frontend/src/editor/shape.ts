/** Where an edit is. It says so by a region, a `box`, `boxes`, two `points` or `paths`. */
import { within } from '../viewer/boxes';
import { apply, around, cornersOf, invert, type Point, type Rect } from '../viewer/geometry';
import { onSheet, regionOf, type Sheet } from '../viewer/sheet';
import type { Edit } from './edits';
import type { Item } from './item';
import { grownLine } from './lettering';

const round = (length: number) => Math.round(length * 100) / 100;

export function pointsOf(numbers: readonly number[]): Point[] {
  return numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] ?? 0 } : []));
}

const numbersOf = (points: readonly Point[]) => points.flatMap(({ x, y }) => [x, y].map(round));

/** Points on a sheet, as an edit lists them. */
export function inUserSpace(sheet: Sheet, points: readonly Point[]): number[] {
  const back = invert(sheet.fromUserSpace);
  return numbersOf(points.map((point) => apply(back, point)));
}

export function rectInUserSpace(sheet: Sheet, shown: Rect): Rect {
  return rectOf(regionOf(sheet, shown));
}

export const rectOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });

/** In user space. An edit that fills a field or replaces words has none. */
export function boundsOf({ edit, origin }: Item): Rect | undefined {
  if ('x' in edit) return rectOf(edit);
  if ('box' in edit && edit.box) return edit.box;
  if ('points' in edit && edit.points) return around(pointsOf(edit.points));
  if ('paths' in edit) return around(edit.paths.flatMap(pointsOf));
  if ('boxes' in edit) return around(edit.boxes.flatMap(cornersOf));
  if (edit.type === 'change-text' && origin?.lines === 1) {
    const { text, fontSize } = edit;
    if (text !== origin.text || fontSize) return grownLine(origin, text, fontSize);
  }
  return origin && rectOf(origin);
}

export function boxOn(sheet: Sheet, item: Item): Rect | undefined {
  const bounds = boundsOf(item);
  const box = bounds && onSheet(sheet, bounds);
  // Retyped text breaks at the edge of the page at the latest.
  return box && item.edit.type === 'change-text' ? within(box, sheet) : box;
}

/** The ends of a line, on its sheet. */
export function endsOn(sheet: Sheet, { edit }: Item): Point[] {
  const numbers = 'points' in edit ? (edit.points ?? []) : [];
  return pointsOf(numbers).map((point) => apply(sheet.fromUserSpace, point));
}

export function withEnds(sheet: Sheet, item: Item, ends: readonly Point[]): Item {
  return { ...item, edit: { ...item.edit, points: inUserSpace(sheet, ends) } as Edit };
}

/** The item, moved and stretched into this box of its sheet. */
export function withBox(sheet: Sheet, item: Item, shown: Rect): Item {
  return withBounds(item, rectInUserSpace(sheet, shown));
}

export function withBounds(item: Item, to: Rect): Item {
  const { edit } = item;
  const from = boundsOf(item) ?? to;
  const along = (at: number, axis: 'x' | 'y', side: 'width' | 'height') =>
    to[axis] + (from[side] > 0 ? ((at - from[axis]) * to[side]) / from[side] : 0);
  const carried = ({ x, y }: Point) => ({ x: along(x, 'x', 'width'), y: along(y, 'y', 'height') });
  const path = (numbers: number[]) => numbersOf(pointsOf(numbers).map(carried));

  function place() {
    if ('x' in edit) return to;
    if ('points' in edit && edit.points) return { points: path(edit.points) };
    if ('paths' in edit) return { paths: edit.paths.map(path) };
    return { box: to };
  }
  return { ...item, edit: { ...edit, ...place() } };
}

/** Clockwise degrees by which a paragraph's lines are turned on the sheet, to the nearest quarter. */
export function turnOn({ fromUserSpace: [a, b] }: Sheet, { origin }: Item): number {
  if (origin?.rotation === undefined) return 0;
  const degrees = (Math.atan2(b, a) * 180) / Math.PI - origin.rotation;
  return (((Math.round(degrees / 90) % 4) + 4) % 4) * 90;
}
