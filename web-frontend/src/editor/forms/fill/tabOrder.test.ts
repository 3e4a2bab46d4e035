import { expect, test } from 'vitest';
import type { Field, Value, Widget } from '../form';
import { spotsOf, stopFrom, stopsOf, type Spot } from './tabOrder';

const at = (order: number, more?: Partial<Widget>): Widget => ({
  ...{ page: 1, x: 0, y: 0, width: 10, height: 10, order },
  ...more,
});

const fields: Field[] = [
  { name: 'last', kind: 'text', widgets: [at(8)] },
  { name: 'first', kind: 'text', widgets: [at(1), at(7, { hidden: true })] },
  { name: 'size', kind: 'radio', widgets: [at(2, { choice: 'S' }), at(4, { choice: 'L' })] },
  { name: 'between', kind: 'checkbox', widgets: [at(3)] },
  { name: 'total', kind: 'text', readOnly: true, widgets: [at(5)] },
  { name: 'print', kind: 'button', widgets: [at(6)] },
];
const spots = spotsOf(fields);
const stopsWith = (size: Value) => stopsOf(spots, () => size);
const nameOf = (spot?: Spot) => spot && spot.field.name + (spot.widget.choice ?? '');

test('Tab passes over what is hidden, read-only or a push button', () => {
  expect(stopsWith(null).map(nameOf)).toEqual(['first', 'sizeS', 'between', 'last']);
});

test('a radio group keeps its turn and is entered at its chosen button', () => {
  expect(stopsWith('L').map(nameOf)).toEqual(['first', 'sizeL', 'between', 'last']);
});

test('Tab goes on from any spot, and leaves the form at its ends', () => {
  const from = (step: 1 | -1) => spots.map((spot) => nameOf(stopFrom(stopsWith(null), spot, step)));
  expect(from(1)).toEqual(['sizeS', 'between', 'last', 'between', 'last', undefined]);
  expect(from(-1)).toEqual([undefined, 'first', 'sizeS', 'first', 'between', 'between']);
});
