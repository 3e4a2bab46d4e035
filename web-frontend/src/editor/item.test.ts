import { expect, it } from 'vitest';
import { NO_ITEMS, withStep, type Item } from './item';

const box = (text: string): Item => ({
  key: 'box',
  edit: { type: 'add-text', page: 1, x: 0, y: 0, width: 9, height: 9, text },
});

it('a text box and all that is typed in it are one step', () => {
  const typed = ['', 'H', 'Hi'].reduce(
    (history, text) => withStep(history, [box(text)], 'typing'),
    NO_ITEMS,
  );
  expect(typed).toMatchObject({ now: [box('Hi')], past: [[]] });
});

it('a text box that is left empty leaves nothing to undo', () => {
  const opened = withStep(NO_ITEMS, [box('')], 'typing');
  expect(withStep(opened, [], 'typing')).toEqual(NO_ITEMS);
});

it('deleting what was just added can be undone', () => {
  const added = withStep(NO_ITEMS, [box('Hi')], 'typing');
  expect(withStep(added, []).past).toEqual([[], [box('Hi')]]);
});
