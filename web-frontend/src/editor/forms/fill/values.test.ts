import { expect, test } from 'vitest';
import type { Field } from '../form';
import { tickOf, valueIn, withValue } from './values';

const widget = { page: 2, x: 0, y: 0, width: 10, height: 10, order: 1, choice: 'Yes' };
const city: Field = { name: 'city', kind: 'text', value: 'Bonn', widgets: [widget] };

test('a field has one edit, and none once it is as the file has it', () => {
  const items = withValue(withValue([], city, 'Köl'), city, 'Köln');
  expect(items).toMatchObject([
    { edit: { type: 'fill', name: 'city', value: 'Köln' }, pages: [2] },
  ]);
  expect(withValue(items, city, 'Bonn')).toEqual([]);
});

test('a cleared field does not fall back on what the file has', () => {
  expect(valueIn(withValue([], city, null), city)).toBeNull();
});

test('what is typed in a password field is marked to stay out of the draft', () => {
  expect(withValue([], { ...city, password: true }, 'x')).toMatchObject([{ secret: true }]);
});

test('check boxes that are alternatives are ticked by their own value', () => {
  const box = (...values: string[]): Field => ({
    ...{ name: 'box', kind: 'checkbox', widgets: [widget] },
    choices: values.map((value) => ({ value, label: value })),
  });
  expect([tickOf(box('Yes'), widget), tickOf(box('Yes', 'No'), widget)]).toEqual([true, 'Yes']);
});
