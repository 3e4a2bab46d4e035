import type { Input } from '../inputs/input';
import { span } from '../pages/pageRanges';
import { runAside, type KeyedFile } from './runAside';

// Up to here a tool takes hardly longer over the whole file than over a stand-in for it.
const LIGHT = { bytes: 2_000_000, pages: 40 };

/** A file for a trial, and those of its pages that will be looked at; all, if left out. */
export interface Source {
  input: Input;
  pages?: readonly number[];
}

export const needsStandIn = ({ kind, file, pageCount }: Input) =>
  kind === 'pdf' && (file.size > LIGHT.bytes || (pageCount ?? 0) > LIGHT.pages);

/** Leaves `pages` out where the whole file will do, so that turning a page needs no new run. */
export function sourceFor(input: Input, pages: readonly number[]): Source {
  return needsStandIn(input) ? { input, pages } : { input };
}

/**
 * The file with every page blank but the source's. It has the same name and as many pages, so a
 * tool treats those pages as in the real file, numbers and ranges included, with the same options.
 */
export async function standInFor(
  { input, pages }: Source,
  signal: AbortSignal,
): Promise<KeyedFile> {
  if (!pages) return input;
  const kept = new Set(pages);
  const order = span(1, input.pageCount ?? 1).map((page) =>
    kept.has(page) ? { page } : { blank: true },
  );
  const { file } = await runAside('organize', [input], { order }, signal);
  return { file: new File([file], input.file.name), password: '' };
}
