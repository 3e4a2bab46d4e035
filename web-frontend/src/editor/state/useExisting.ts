import { useMemo, useState } from 'react';
import type { Input } from '../../inputs/input';
import { jsonOf, runAside } from '../../live/runAside';
import { useLive } from '../../live/useLive';
import type { Listing } from '../edits';
import type { Mode } from '../plugin';

/** What the file has on the pages that have come near, as far as this mode can select it. */
export function useExisting(input: Input, mode: Mode, near: readonly number[]) {
  const [listings, setListings] = useState<ReadonlyMap<number, Listing>>(new Map());
  const unknown = mode.existing ? near.filter((page) => !listings.has(page)) : [];
  const list = unknown.join(',');
  const listing = useLive(list || null, async (signal) => {
    const output = await runAside('edit', [input], { list }, signal);
    const { pages } = await jsonOf<{ pages: Listing[] }>(output);
    setListings((known) => new Map([...known, ...pages.map((one) => [one.page, one] as const)]));
  });
  const existing = useMemo(
    () => [...listings.values()].flatMap((page) => mode.existing?.(page) ?? []),
    [listings, mode],
  );
  return { existing, listing: { ...listing, unknown } };
}
