import { expect, it } from 'vitest';
import { added, edits, type Edited } from './outline';

// "a1" is the bookmark "a" on level 1.
const outline = 'a1 b2 c3 d2 e1'
  .split(' ')
  .map((word) => ({ title: word.charAt(0), level: Number(word[1]) }));

const spell = (edited: Edited | null) =>
  edited?.outline
    .map(({ title, level }, index) =>
      index === edited.at ? `[${title}${level}]` : `${title}${level}`,
    )
    .join(' ');

it('moves a bookmark past its neighbour, with the children of both', () => {
  expect(spell(edits.down(outline, 0))).toBe('e1 [a1] b2 c3 d2');
  expect(spell(edits.up(outline, 3))).toBe('a1 [d2] b2 c3 e1');
});

it('does not move a bookmark out of its parent', () => {
  expect([edits.up(outline, 0), edits.up(outline, 1), edits.down(outline, 3)]).toEqual([
    null,
    null,
    null,
  ]);
});

it('never leaves a bookmark two levels below the one before it', () => {
  expect(edits.indent(outline, 1)).toBeNull();
  expect(spell(edits.indent(outline, 3))).toBe('a1 b2 c3 [d3] e1');
  expect(spell(edits.outdent(outline, 1))).toBe('a1 [b1] c2 d2 e1');
  expect(spell(edits.remove(outline, 0))).toBe('[b1] c2 d1 e1');
});

it('adds after the children, and to an empty list', () => {
  expect(spell(added(outline, 1, 'x', 1))).toBe('a1 b2 c3 [x2] d2 e1');
  expect(spell(added([], 0, 'x', 1))).toBe('[x1]');
});
