import { expect, it } from 'vitest';
import { searchTools } from './searchTools';

const tools = [
  { name: 'Organize PDF', summary: 'Reorder and rotate pages.', synonyms: 'sort' },
  { name: 'Rotate PDF', summary: 'Set pages upright.', synonyms: 'turn' },
];
const search = (query: string) =>
  searchTools(tools, query, ({ synonyms }) => synonyms).map(({ name }) => name);

it('puts a match by name before one by summary', () => {
  expect(search('rot')).toEqual(['Rotate PDF', 'Organize PDF']);
});

it('sees through filler words, case and accents', () => {
  expect(search('Türn my PDF file')).toEqual(['Rotate PDF']);
});

it('tells the two directions of a conversion apart', () => {
  const converters = ['jpg to pdf', 'pdf to jpg'].map((name) => ({ name, summary: '' }));
  for (const { name } of converters) {
    expect(searchTools(converters, name.toUpperCase(), () => '')[0]?.name).toBe(name);
  }
});

it('needs every word to match', () => {
  expect(search('turn sort')).toEqual([]);
  expect(search(' ')).toHaveLength(2);
});
