import { expect, it } from 'vitest';
import { Ledger } from './ledger';

/** Park and Miller's generator, for runs that can be repeated. */
function randomFrom(seed: number) {
  let state = seed;
  return (below: number) => (state = (state * 48_271) % 2_147_483_647) % below;
}

async function ticks(count: number) {
  for (let tick = 0; tick < count; tick++) await Promise.resolve();
}

const FATES = [
  'fine',
  'fine',
  'fine',
  'miscounted',
  'uncountable',
  'fails',
  'failsLater',
  'canceled',
];

it('gives numbers in order with no gap or repeat, whatever fails, and whenever', async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = randomFrom(seed);
    const ledger = new Ledger(91);
    const held = new Set<object>();

    const files = Array.from({ length: 12 }, async (_, index) => {
      const [fate, pages, pace] = [FATES[random(FATES.length)], 1 + random(5), random(60)];
      const stop = new AbortController();
      let stamps = 0;
      await ticks(index * (seed % 20));
      if (fate === 'canceled') void ticks(random(150)).then(() => stop.abort());
      const numbered = ledger.number(
        {
          async estimate() {
            await ticks(pace);
            if (fate === 'uncountable') throw new Error('The engine stopped');
            return fate === 'miscounted' ? pages + 1 : pages;
          },
          async stamp(first) {
            await ticks(pace);
            stop.signal.throwIfAborted();
            const fails = fate === 'fails' || (fate === 'failsLater' && ++stamps > 1);
            const printed = Array.from({ length: fails ? 0 : pages }, (_, page) => first + page);
            if (!fails) held.add(printed);
            return printed;
          },
          taken: (printed) => printed.length,
          discard: (printed) => held.delete(printed),
        },
        stop.signal,
      );
      return numbered.then(
        ({ stamped }) => stamped,
        () => [],
      );
    });

    const kept = (await Promise.all(files)).filter((printed) => printed.length > 0);
    const printed = kept.flat();
    expect(printed, `seed ${seed}`).toEqual(printed.map((_, at) => 91 + at));
    expect(ledger.next).toBe(91 + printed.length);
    expect(held.size).toBe(kept.length);
  }
});

it('stamps files side by side, each once, where the guesses hold', async () => {
  const ledger = new Ledger(1);
  const events: string[] = [];
  const apply = (pages: number) =>
    ledger.number(
      {
        estimate: () => Promise.resolve(pages),
        async stamp(first) {
          events.push(`begin ${first}`);
          await ticks(50);
          events.push(`end ${first}`);
        },
        taken: () => pages,
        discard: () => events.push('discard'),
      },
      new AbortController().signal,
    );
  await Promise.all([apply(3), apply(2)]);
  expect(events).toEqual(['begin 1', 'begin 4', 'end 1', 'end 4']);
});
