import type { ToolOptions } from '../../catalogue/catalogue';
import type { Input } from '../../inputs/input';
import { jsonOf, runAside } from '../../live/runAside';
import { useLive } from '../../live/useLive';
import { matchesOf, type DryRun } from './matches';

// A search reads the whole file, so it waits for more of a word than a preview does.
const PAUSE_MILLIS = 350;

/** Where the engine finds this query, found again as it changes. */
export function useMatches(input: Input | undefined, query: ToolOptions['redact'] | null) {
  const files = input?.state === 'open' ? [input] : [];
  return useLive(
    files[0] && query ? JSON.stringify([files[0].id, query]) : null,
    async (signal) => {
      const output = await runAside('redact', files, { ...query, dryRun: true }, signal);
      const found = await jsonOf<DryRun>(output);
      return { ...found, matches: matchesOf(found.hits) };
    },
    PAUSE_MILLIS,
  );
}
