import { byPage } from '../../viewer/byPage';
import type { Region } from '../../viewer/geometry';

export const SIDES = ['old', 'new'] as const;
export type Side = (typeof SIDES)[number];

/** The engine's answer, as far as the page shows it. */
export interface Comparison {
  identical: boolean;
  pages: Pair[];
  changes: Change[];
}

export interface Pair extends Record<Side, number | null> {
  status: 'same' | 'changed' | 'redrawn' | 'inserted' | 'removed';
  visual: boolean;
  width: number;
  height: number;
}

export interface Change extends Record<Side, { text: string; boxes: Region[] }> {
  kind: 'inserted' | 'deleted' | 'replaced' | 'moved';
  subject: 'text' | 'field' | 'image' | 'drawing' | 'annotation';
  name?: string;
  before?: string;
  after?: string;
}

/** Where "next" goes: to a change, or to a pair of pages that differ in a way that no change tells. */
export interface Stop {
  /** Its pair of pages, from 1. */
  row: number;
  pair: Pair;
  change?: Change;
}

/** Whether the side has something to mark, and not just the place where it would be. */
export const shows = ({ kind }: Change, side: Side) =>
  kind !== (side === 'old' ? 'inserted' : 'deleted');

export const sideOf = (change: Change): Side => (shows(change, 'new') ? 'new' : 'old');

export const differsByEye = ({ visual, status }: Pair) =>
  visual && (status === 'changed' || status === 'redrawn');

const rowsOf = (pairs: readonly Pair[], side: Side) =>
  new Map(pairs.map((pair, index) => [pair[side], index + 1]));

export function stopsOf({ pages, changes }: Comparison): Stop[] {
  const rows = { old: rowsOf(pages, 'old'), new: rowsOf(pages, 'new') };
  const changesIn = byPage(
    changes.map((change) => {
      const side = sideOf(change);
      return { page: rows[side].get(change[side].boxes[0]?.page ?? 0) ?? 1, change };
    }),
  );
  return pages.flatMap((pair, index) => {
    const stop = { row: index + 1, pair };
    const own = changesIn(stop.row);
    // After an edit every later page may have moved, and none of them is news.
    const isNews =
      pair.status === 'redrawn'
        ? pair.visual || changes.length === 0
        : pair.status === 'inserted' || pair.status === 'removed';
    if (own.length === 0) return isNews ? [stop] : [];
    return own.map(({ change }) => ({ ...stop, change }));
  });
}

export interface Mark extends Region {
  /** Its place among the stops. */
  stop: number;
  change: Change;
}

export const marksOf = (stops: readonly Stop[], side: Side) =>
  byPage<Mark>(
    stops.flatMap(({ change }, stop) =>
      change ? change[side].boxes.map((box) => ({ ...box, stop, change })) : [],
    ),
  );
