import { describe, expect, it } from 'vitest';
import { marksOf, stopsOf, type Change, type Pair } from './comparison';
import { markDifferences, ONLY_IN } from './pixels';
import { viewOf } from './useRows';

function pair(old: number | null, fresh: number | null, status: Pair['status'], visual = false) {
  return { old, new: fresh, status, visual, width: 612, height: 792 };
}

function change(kind: Change['kind'], old: number[], fresh: number[]): Change {
  const side = (pages: number[]) => ({
    text: '',
    boxes: pages.map((page) => ({ page, x: 0, y: 0, width: 9, height: 9 })),
  });
  return { kind, subject: 'text', old: side(old), new: side(fresh) };
}

const stopsIn = (pages: Pair[], changes: Change[]) => stopsOf({ identical: false, pages, changes });

describe('stops', () => {
  it('lie in the row of the version that has the text', () => {
    const pages = [pair(1, null, 'removed'), pair(2, 1, 'changed')];
    const stops = stopsIn(pages, [change('deleted', [1], [1]), change('inserted', [2], [1])]);
    expect(stops.map(({ row, change }) => [row, change?.kind])).toEqual([
      [1, 'deleted'],
      [2, 'inserted'],
    ]);
  });

  it('include scans and empty new pages, but not pages that only reflowed', () => {
    const pages = [
      pair(1, 1, 'changed'),
      pair(2, 2, 'redrawn'),
      pair(3, 3, 'redrawn', true),
      pair(null, 4, 'inserted'),
    ];
    expect(stopsIn(pages, [change('replaced', [1], [1])]).map(({ row }) => row)).toEqual([1, 3, 4]);
  });

  it('include a page that looks different where nothing else differs', () => {
    expect(stopsIn([pair(1, 1, 'same'), pair(2, 2, 'redrawn')], [])).toMatchObject([{ row: 2 }]);
  });

  it('are marked on every page that their change reaches', () => {
    const pages = [pair(1, 1, 'changed'), pair(2, 2, 'changed')];
    const marksOn = marksOf(stopsIn(pages, [change('replaced', [1], [1, 2])]), 'new');
    expect(marksOn(2)).toMatchObject([{ stop: 0, page: 2 }]);
  });
});

it('overlays differing scans until the user chooses, and never a page without a partner', () => {
  expect(viewOf(pair(1, 1, 'redrawn', true), undefined)).toBe('overlay');
  expect(viewOf(pair(1, 1, 'redrawn', true), 'both')).toBe('both');
  expect(viewOf(pair(1, 1, 'changed'), undefined)).toBe('both');
  expect(viewOf(pair(null, 1, 'inserted'), 'overlay')).toBe('both');
});

it('colours ink by the version that has it, and takes noise for no difference', () => {
  const greys = (...values: number[]) =>
    new Uint8ClampedArray(values.flatMap((v) => [v, v, v, 255]));
  const fresh = greys(255, 0, 245);
  expect(markDifferences(greys(0, 255, 255), fresh)).toBe(2);
  expect([...fresh.slice(0, 8)]).toEqual([...ONLY_IN.old, 255, ...ONLY_IN.new, 255]);
  expect(new Set(fresh.slice(8, 11)).size).toBe(1);
});
