import { useCallback, useState } from 'react';
import type { Failure } from '../../engine/errors';
import type { Warning } from '../../engine/wasm';
import type { Item } from '../item';

/** What the engine said of one edit. */
export interface Problems {
  failure?: Failure;
  warnings: readonly Warning[];
}

export type Verdicts = ReadonlyMap<Item, Problems>;

/** Keeps the verdicts of each page's last preview. One on an item ends when the item changes. */
export function useProblems() {
  const [pages, setPages] = useState<ReadonlyMap<number, Verdicts>>(new Map());
  return {
    report: useCallback(
      (page: number, verdicts: Verdicts) => setPages((known) => new Map(known).set(page, verdicts)),
      [],
    ),
    problemsOf: (item: Item): Problems | undefined => {
      const all = [...pages.values()].flatMap((verdicts) => verdicts.get(item) ?? []);
      return all.find(({ failure }) => failure) ?? all.find(({ warnings }) => warnings.length > 0);
    },
  };
}
