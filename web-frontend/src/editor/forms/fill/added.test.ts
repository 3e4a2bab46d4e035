import { expect, test } from 'vitest';
import type { Item } from '../../item';
import type { NewField } from '../fields/names';
import { addedFields, withAddedValue } from './added';

const item = (name: string, x: number, y: number, more?: Partial<NewField>): Item => ({
  key: `${name} ${x}`,
  edit: { type: 'add-field', kind: 'text', page: 1, width: 50, height: 20, name, x, y, ...more },
});

test('new fields are filled in rows, whatever the order they were made in', () => {
  const items = [
    item('next page', 0, 700, { page: 2 }),
    item('below', 0, 600),
    item('right', 90, 703),
    item('left', 0, 700),
  ];
  expect(addedFields(items, new Map()).map(({ name }) => name)).toEqual([
    'left',
    'right',
    'below',
    'next page',
  ]);
});

test('choosing a new radio button lets go of the one that was chosen', () => {
  const button = (choice: string, x: number, value?: true) =>
    item('size', x, 0, { kind: 'radio', choice, value });
  const items = withAddedValue([button('S', 0, true), button('L', 60)], 'size', 'L');
  expect(items).toEqual([button('S', 0), button('L', 60, true)]);
  expect(addedFields(items, new Map())).toMatchObject([{ name: 'size', value: 'L' }]);
});
