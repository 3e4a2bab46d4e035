import { expect, test } from 'vitest';
import { nextName, toldApart, type NewField } from './names';

const field = (kind: NewField['kind'], name: string, more?: Partial<NewField>): NewField => ({
  ...{ type: 'add-field', page: 1, x: 0, y: 0, width: 10, height: 10, kind, name },
  ...more,
});

test('a default name counts on from the highest that is taken', () => {
  expect(nextName('Text', [])).toBe('Text 1');
  expect(nextName('Text', ['Text 1', 'Text 7', 'List 9'])).toBe('Text 8');
});

test('a duplicate gets a name of its own', () => {
  const city = field('text', 'City');
  expect(toldApart(city, [city]).name).toBe('City 2');
  expect(toldApart(city, [field('text', 'Street')])).toBe(city);
});

test('a radio button joins its group with a value of its own, and is not the chosen one', () => {
  const first = field('radio', 'Size', { choice: 'Choice 1', value: true });
  expect(toldApart(first, [first])).toEqual(field('radio', 'Size', { choice: 'Choice 2' }));
  expect(toldApart(first, [field('text', 'Size')]).name).toBe('Size 2');
});
