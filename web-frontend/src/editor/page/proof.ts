/** The engine's preview of one page, and what it has to say of each edit on it. */
import type { Failure } from '../../engine/errors';
import type { Warning } from '../../engine/wasm';
import { FailedRun } from '../../live/failedRun';
import type { Item } from '../item';
import type { Problems } from '../state/useProblems';

/** The result says these. They are about the file, but for the first, which a white-out says itself. */
const NOT_TRACED = new Set([
  'not_redaction',
  'input_repaired',
  'pages_missing',
  'protection_removed',
  'signature_invalidated',
  'xfa_dropped',
  'conformance_dropped',
]);

interface Answer {
  warnings: readonly Warning[];
}

/** Previews the page with these edits. It rejects with a `FailedRun` where the engine refuses. */
export type Attempt<A> = (items: readonly Item[]) => Promise<A>;

export function blamedIn(items: readonly Item[], failure: Failure): Item | undefined {
  const param = 'refusal' in failure ? failure.refusal.param : null;
  return items[Number(/^edits\[(\d+)]/.exec(param ?? '')?.[1] ?? -1)];
}

/** Leaves out each edit that is refused, so that one bad edit does not hide the others. */
export async function withoutRefused<A>(all: readonly Item[], attempt: Attempt<A>) {
  const verdicts = new Map<Item, Problems>();
  let items = all;
  while (items.length > 0) {
    try {
      return { answer: await attempt(items), items, verdicts };
    } catch (error) {
      if (!(error instanceof FailedRun)) throw error;
      const { failure } = error;
      const blamed = blamedIn(items, failure) ?? (await firstRefused(items, failure, attempt));
      if (!blamed) throw error;
      verdicts.set(blamed, { failure, warnings: [] });
      items = items.filter((item) => item !== blamed);
    }
  }
  return { answer: undefined, items, verdicts };
}

/** For a refusal that names no edit, such as a limit: the first that is refused by itself. */
async function firstRefused<A>(items: readonly Item[], failure: Failure, attempt: Attempt<A>) {
  if (!('refusal' in failure)) return undefined;
  for (const item of items) {
    const isRefused = await attempt([item]).then(
      () => false,
      (error: unknown) => error instanceof FailedRun,
    );
    if (isRefused) return item;
  }
  return undefined;
}

const ofEdits = ({ warnings }: Answer) => warnings.filter(({ code }) => !NOT_TRACED.has(code));

/**
 * A warning does not name its edit, so each edit is tried alone, once. `known` keeps what came of
 * that. Those that are known already come first, and then one more at each turn.
 */
export async function* warningsByItem(
  items: readonly Item[],
  answer: Answer,
  attempt: Attempt<Answer>,
  known: WeakMap<Item, readonly Warning[]>,
): AsyncGenerator<[Item, readonly Warning[]]> {
  const said = ofEdits(answer);
  const codes = new Set(said.map(({ code }) => code));
  const stillSaid = (item: Item) => (known.get(item) ?? []).filter(({ code }) => codes.has(code));
  if (said.length === 0) for (const item of items) known.set(item, []);
  if (items.length === 1) for (const item of items) known.set(item, said);

  const untried = items.filter((item) => !known.has(item));
  for (const item of items) if (known.has(item)) yield [item, stillSaid(item)];
  for (const item of untried.toReversed()) {
    const alone = await attempt([item]).catch((error: unknown) => {
      if (error instanceof FailedRun) return { warnings: [] };
      throw error;
    });
    known.set(item, ofEdits(alone));
    yield [item, stillSaid(item)];
  }
}
