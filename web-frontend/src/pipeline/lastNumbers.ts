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

/** Another tab may have numbered something since. */
export async function recallLastNumbers(): Promise<void> {
  const lasts = await stored.get(KEY);
  if (lasts) useLastNumbers.setState({ lasts });
}

export async function rememberLastNumber(prefix: string, last: number): Promise<void> {
  const updated = (lasts: Lasts) =>
    [{ prefix, last }, ...lasts.filter((each) => each.prefix !== prefix)].slice(0, MOST_PREFIXES);
  useLastNumbers.setState(({ lasts, runs }) => ({ lasts: updated(lasts), runs: runs + 1 }));
  await stored.put(KEY, updated((await stored.get(KEY)) ?? []));
}
