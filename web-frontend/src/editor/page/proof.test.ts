import { expect, it } from 'vitest';
import type { Warning } from '../../engine/wasm';
import { FailedRun } from '../../live/failedRun';
import type { Item } from '../item';
import { warningsByItem, withoutRefused } from './proof';

const itemsOf = (...keys: string[]): Item[] =>
  keys.map((key) => ({ key, edit: { type: 'delete-image', page: 1, id: 1 } }));

const refusal = (param: string | null) =>
  new FailedRun({ refusal: { type: '', code: 'invalid_option', message: '', param } });

/** Refuses an edit called “bad” by its place and one called “huge” by none, and warns of “odd”. */
function engine(items: readonly Item[]) {
  const keys = items.map(({ key }) => key);
  if (keys.includes('bad')) return Promise.reject(refusal(`edits[${keys.indexOf('bad')}].text`));
  if (keys.includes('huge')) return Promise.reject(refusal(null));
  const codes = ['input_repaired', ...(keys.includes('odd') ? ['font_substituted'] : [])];
  return Promise.resolve({ keys, warnings: codes.map((code) => ({ code, message: code })) });
}

it('refused edits are blamed, and the others are still shown', async () => {
  const { answer, verdicts } = await withoutRefused(itemsOf('a', 'huge', 'bad', 'b'), engine);
  expect(answer?.keys).toEqual(['a', 'b']);
  expect([...verdicts.keys()].map(({ key }) => key)).toEqual(['bad', 'huge']);
});

it('a crash is no edit’s fault', async () => {
  const crash = new FailedRun({ mishap: 'engineCrashed' });
  await expect(withoutRefused(itemsOf('a'), () => Promise.reject(crash))).rejects.toBe(crash);
});

it('a warning is traced to its edit, and no edit is tried alone twice', async () => {
  const items = itemsOf('a', 'odd', 'b');
  const known = new WeakMap<Item, readonly Warning[]>();
  let tries = 0;
  async function traced() {
    const counting = (some: readonly Item[]) => (tries++, engine(some));
    const found: string[] = [];
    for await (const [{ key }, warnings] of warningsByItem(
      items,
      await engine(items),
      counting,
      known,
    )) {
      found.push(...warnings.map(({ code }) => `${key} ${code}`));
    }
    return found;
  }
  expect([await traced(), await traced()]).toEqual([
    ['odd font_substituted'],
    ['odd font_substituted'],
  ]);
  expect(tries).toBe(3);
});
