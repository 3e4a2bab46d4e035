import { useEffect } from 'react';
import { paramOf } from '../../engine/errors';
import type { Input } from '../../inputs/input';
import { useMatches } from '../../viewer/search/useMatches';
import { useWorkbench } from '../../workbench/useWorkbench';
import type { Query } from './plan';

/** What the engine would remove for this query. A field that it refuses is marked. */
export function useSearch(input: Input | undefined, query: Query | null) {
  const doubt = useWorkbench((bench) => bench.doubt);
  const search = useMatches(input, query);
  const param = search.failure ? paramOf(search.failure) : null;
  useEffect(() => doubt(param), [doubt, param]);
  return search;
}
