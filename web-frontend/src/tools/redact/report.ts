import { parseJson } from '../../engine/artifacts';
import type { Output } from '../../engine/runTool';
import type { NotSearched } from '../../viewer/search/matches';

export const COUNTS = ['boxes', 'glyphs', 'images', 'drawings', 'annotations'] as const;

type Counts = Record<(typeof COUNTS)[number], number>;

/** The engine's report, as far as the page shows it. */
export interface Report {
  verdict: 'pass' | 'incomplete';
  input: { sha256: string };
  output: { sha256: string };
  totals: Counts;
  pages: (Counts & { page: number })[];
  places: { place: string; description: string; removed: number; checked: boolean }[];
  notSearched: NotSearched & { attachments: number };
  matchesSpared: number;
  secondOpinion: { pagesUnread: number[] };
}

export function reportOf({ artifacts }: Output) {
  const pdf = artifacts.find(({ kind }) => kind === 'redaction_report');
  const json = artifacts.find(({ kind }) => kind === 'redaction_report_json');
  if (!pdf || !json) throw new Error('A redaction came without its reports');
  return { report: parseJson(json) as Report, files: { pdf: pdf.file, json: json.file } };
}
