import type { Input } from '../inputs/input';
import { orAll, parsePages } from '../pages/pageRanges';
import { usePosition } from '../viewer/usePosition';
import type { Trial } from './useTrial';

/** For a tool that reads only the pages it is given: steps through them, and tries one at a time. */
export function useChosenPage(input: Input | undefined, pages: string) {
  const chosen = parsePages(orAll(pages), input?.pageCount ?? 0);
  const steps = usePosition(Math.max(chosen.length, 1));
  const page = chosen[steps.position - 1];
  // A range that makes no sense goes to the engine as it is, which says why.
  const trial: Trial = {
    sources: input ? [{ input }] : [],
    overrides: page ? { pages: page } : {},
  };
  return { steps, page: page ?? 1, trial };
}
