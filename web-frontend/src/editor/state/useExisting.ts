import { useMemo, useState } from 'react';
import type { Input } from '../../inputs/input';
import { jsonOf, runAside } from '../../live/runAside';
import { useLive } from '../../live/useLive';
import type { Listing } from '../edits';
import type { Mode } from '../plugin';

export async function listingsOf(input: Input, pages: readonly number[], signal: AbortSignal) {
  if (pages.length === 0) return [];
  const output = await runAside('edit', [input], { list: pages.join(',') }, signal);
  return (await jsonOf<{ pages: Listing[] }>(output)).pages;
}

/** What the file has on the pages that have come near, as far as this mode can select it. */
export function useExisting(input: Input, mode: Mode, near: readonly number[]) {
  const [listings, setListings] = useState<ReadonlyMap<number, Listing>>(new Map());
  const unknown = mode.existing ? near.filter((page) => !listings.has(page)) : [];
  const listing = useLive(unknown.join() || null, async (signal) => {
    const pages = await listingsOf(input, unknown, signal);
    setListings((known) => new Map([...known, ...pages.map((one) => [one.page, one] as const)]));
  });
  const existing = useMemo(
    () => [...listings.values()].flatMap((page) => mode.existing?.(page) ?? []),
    [listings, mode],
  );
  return { existing, listing: { ...listing, unknown, of: (page: number) => listings.get(page) } };
}
