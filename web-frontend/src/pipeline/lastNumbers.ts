import { create } from 'zustand';
import { shelf } from '../local/shelf';

const MOST_PREFIXES = 50;
const KEY = 'last';

type Lasts = { prefix: string; last: number }[];

// One value for all, since a shelf's keys are not sealed and a prefix often names a client.
const stored = shelf<Lasts>('bates', 'device');

/** The Bates number that each prefix's last run ended on, and how many runs this page has seen. */
export const useLastNumbers = create<{ lasts: Lasts; runs: number }>(() => ({
  lasts: [],
  runs: 0,
}));

export function lastNumberOf(prefix: string): number | undefined {
  return useLastNumbers.getState().lasts.find((each) => each.prefix === prefix)?.last;
}

/** What this page has numbered and not stored yet, latest first. */
let unsaved: Lasts = [];

const merged = (newer: Lasts, older: Lasts) =>
  [...newer, ...older.filter((old) => !newer.some(({ prefix }) => prefix === old.prefix))].slice(
    0,
    MOST_PREFIXES,
  );

/** Another tab may have numbered something since. */
export async function recallLastNumbers(): Promise<void> {
  const { runs } = useLastNumbers.getState();
  const lasts = await stored.get(KEY);
  if (lasts && runs === useLastNumbers.getState().runs)
    useLastNumbers.setState({ lasts: merged(unsaved, lasts) });
}

/** A batch calls this for each file. What comes during one write is stored together by the next. */
export async function rememberLastNumber(prefix: string, last: number): Promise<void> {
  const isSaving = unsaved.length > 0;
  unsaved = merged([{ prefix, last }], unsaved);
  useLastNumbers.setState(({ lasts, runs }) => ({ lasts: merged(unsaved, lasts), runs: runs + 1 }));
  while (!isSaving && unsaved.length > 0) {
    const older = (await stored.get(KEY)) ?? [];
    const saved = unsaved;
    await stored.put(KEY, merged(saved, older));
    if (unsaved === saved) unsaved = [];
  }
}
