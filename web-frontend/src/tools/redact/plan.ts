import type { ToolOptions } from '../../catalogue/catalogue';
import { historyOf, type History } from '../../controls/history';
import { orAll } from '../../pages/pageRanges';
import type { Region } from '../../viewer/geometry';
import type { Match } from '../../viewer/search/matches';

export type Preset = Extract<ToolOptions['redact']['presets'], string>;

export interface Mark extends Region {
  /** What it covers, to know it by. The engine goes by the region alone. */
  text?: string;
}

/** What was done by hand, and so can be undone. */
export interface Plan {
  marks: readonly Mark[];
  /** The engine's `except`: a match whose centre is in one of these stays. */
  spared: readonly Region[];
}

export interface RedactSettings {
  plan: History<Plan>;
  /** One to a line, like `patterns`. */
  terms: string;
  patterns: string;
  presets: Preset[];
  matchCase: boolean;
  wholeWord: boolean;
  pages: string;
  label: string;
  keepAttachments: boolean;
  removeUnreadableImages: boolean;
}

export const planOf = (marks: readonly Mark[]) => historyOf<Plan>({ marks, spared: [] });

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim() !== '');

/** The options that make the search, or null where nothing is sought. */
export function queryOf({ presets, matchCase, wholeWord, ...typed }: RedactSettings) {
  const terms = linesOf(typed.terms).map((term) => term.trim());
  const patterns = linesOf(typed.patterns);
  if (terms.length + patterns.length + presets.length === 0) return null;
  return { terms, patterns, presets, matchCase, wholeWord, pages: orAll(typed.pages) };
}

export type Query = NonNullable<ReturnType<typeof queryOf>>;

/** The terms and patterns that found none of these matches. */
export function missedBy(matches: readonly Match[], query: Query): string[] {
  const sources = new Set(matches.map(([{ source }]) => source));
  return (['terms', 'patterns'] as const).flatMap((option) =>
    query[option].filter((_, index) => !sources.has(`${option}[${index}]`)),
  );
}

export function optionsOf(settings: RedactSettings): ToolOptions['redact'] {
  const { plan, label, keepAttachments, removeUnreadableImages } = settings;
  const query = queryOf(settings);
  return {
    ...(query && { ...query, except: [...plan.now.spared] }),
    regions: plan.now.marks.map(({ page, x, y, width, height }) => ({ page, x, y, width, height })),
    ...(label.trim() && { label: label.trim() }),
    keepAttachments,
    removeUnreadableImages,
  };
}
