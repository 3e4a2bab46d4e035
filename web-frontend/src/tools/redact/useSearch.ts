import { useEffect } from 'react';
import type { Input } from '../../inputs/input';
import { jsonOf, runAside } from '../../live/runAside';
import { useLive } from '../../live/useLive';
import { paramOf } from '../../workbench/runSlice';
import { useWorkbench } from '../../workbench/useWorkbench';
import { matchesOf, type DryRun } from './matches';
import type { Query } from './plan';

// A search reads the whole file, so it waits for more of a word than a preview does.
const PAUSE_MILLIS = 350;

/** What the engine would remove for this query, found again as it changes. */
export function useSearch(input: Input | undefined, query: Query | null) {
  const doubt = useWorkbench((bench) => bench.doubt);
  const files = input?.state === 'open' ? [input] : [];
  const search = useLive(
    files[0] && query ? JSON.stringify([files[0].id, query]) : null,
    async (signal) => {
      const output = await runAside('redact', files, { ...query, dryRun: true }, signal);
      const found = await jsonOf<DryRun>(output);
      return { ...found, matches: matchesOf(found.hits) };
    },
    PAUSE_MILLIS,
  );
  const param = search.failure ? paramOf(search.failure) : null;
  useEffect(() => doubt(param), [doubt, param]);
  return search;
}
