import { describe, expect, it } from 'vitest';
import type { Matrix } from '../viewer/geometry';
import type { Sheet } from '../viewer/sheet';
import type { Edit } from './edits';
import { boxOn, endsOn, turnOn, withBox } from './shape';

/** A 600 by 800 crop box that starts at 30, 70, at each /Rotate. */
const MATRICES: Record<number, Matrix> = {
  0: [1, 0, 0, -1, -30, 870],
  90: [0, 1, 1, 0, -70, -30],
  180: [-1, 0, 0, 1, 630, -70],
  270: [0, -1, -1, 0, 870, 630],
};

const RECT = { x: 100, y: 200, width: 80, height: 40 };
const EDITS: Edit[] = [
  { type: 'rectangle', page: 1, ...RECT },
  { type: 'add-shape', shape: 'check', page: 1, box: RECT },
  { type: 'arrow', page: 1, points: [100, 240, 180, 200] },
  {
    type: 'ink',
    page: 1,
    paths: [
      [100, 200, 120, 240],
      [180, 210, 150, 220],
    ],
  },
  { type: 'change-text', page: 1, id: 1, text: 'Moved' },
];

describe.each(Object.entries(MATRICES))('on a page turned by %s°', (degrees, fromUserSpace) => {
  const sheet: Sheet = { page: 1, width: 600, height: 800, fromUserSpace };

  it.each(EDITS)('$type goes into the box that it is dragged to', (edit) => {
    const box = { x: 10, y: 20, width: 160, height: 120 };
    const item = { key: 'one', edit, origin: { id: 1, ...RECT } };
    expect(boxOn(sheet, withBox(sheet, item, box))).toEqual(box);
  });

  it('a level line keeps its direction when it is moved', () => {
    const item = {
      key: 'one',
      edit: { type: 'arrow', page: 1, points: [180, 200, 100, 200] } as Edit,
    };
    const box = boxOn(sheet, item) ?? RECT;
    const moved = withBox(sheet, item, { ...box, x: box.x + 5, y: box.y + 7 });
    const expected = endsOn(sheet, item).map(({ x, y }) => ({ x: x + 5, y: y + 7 }));
    expect(endsOn(sheet, moved)).toEqual(expected);
  });

  it('a paragraph is typed upright if it was set to be read so, and else turned with the page', () => {
    const set = (rotation: number) => ({
      key: 'one',
      edit: { type: 'change-text', page: 1, id: 1, text: '' } as Edit,
      origin: { id: 1, ...RECT, rotation },
    });
    expect(turnOn(sheet, set(Number(degrees)))).toBe(0);
    expect(turnOn(sheet, set(0))).toBe(Number(degrees));
  });
});
