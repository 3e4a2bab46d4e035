import { expect, it } from 'vitest';
import { historyOf, recorded, redone, undone } from './history';

const start = historyOf('a');

it('undoes steps of one name as one, and redoes them as one', () => {
  const nudged = recorded(recorded(start, 'b', 'nudge'), 'c', 'nudge');
  const back = undone(nudged) ?? nudged;
  expect(back.now).toBe('a');
  expect(undone(back)).toBeUndefined();
  expect(redone(back)?.now).toBe('c');
});

it('forgets what was undone once something else is done', () => {
  const back = undone(recorded(start, 'b')) ?? start;
  expect(redone(recorded(back, 'c'))).toBeUndefined();
});
