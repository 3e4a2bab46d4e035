import type { ToolOptions } from '../../catalogue/catalogue';
import { formatPages, parseItems, span } from '../../pages/pageRanges';

export const SPLIT_MODES = ['every', 'ranges', 'bookmarkLevel', 'megabytes'] as const;
export type SplitMode = (typeof SPLIT_MODES)[number];

/** Each mode keeps its own text, so trying another loses nothing. */
export type SplitSettings = { mode: SplitMode } & Record<SplitMode, string>;

export function splitOptions(settings: SplitSettings): ToolOptions['split'] {
  switch (settings.mode) {
    case 'ranges':
      return { ranges: settings.ranges };
    case 'every':
      return { every: Number(settings.every) };
    case 'bookmarkLevel':
      return { bookmarkLevel: Number(settings.bookmarkLevel) };
    case 'megabytes':
      return { maxBytes: Math.round(Number(settings.megabytes) * 1_000_000) };
  }
}

export function splitSettings({
  maxBytes,
  ...options
}: ToolOptions['split']): Partial<SplitSettings> {
  const values = { ...options, megabytes: maxBytes && maxBytes / 1_000_000 };
  const mode = SPLIT_MODES.find((mode) => values[mode] !== undefined) ?? 'every';
  return { mode, [mode]: String(values[mode]) };
}

/** The pages of each part. Empty where only the engine can tell: by bookmark and by size. */
export function plannedParts(settings: SplitSettings, pageCount: number): number[][] {
  if (settings.mode === 'ranges') return parseItems(settings.ranges, pageCount) ?? [];
  const every = Number(settings.every);
  if (settings.mode !== 'every' || !Number.isInteger(every) || every < 1) return [];
  return Array.from({ length: Math.ceil(pageCount / every) }, (_, part) =>
    span(part * every + 1, Math.min((part + 1) * every, pageCount)),
  );
}

/** The ranges that cut the whole document after each of these pages. */
export function rangesCutAfter(cuts: readonly number[], pageCount: number): string {
  const ends = [...new Set([...cuts, pageCount])].sort((a, b) => a - b);
  return ends.map((end, part) => formatPages(span((ends[part - 1] ?? 0) + 1, end))).join(', ');
}
