import type { Output } from '../../engine/runTool';
import type messages from '../../i18n/en.json';
import { useJson } from '../../result/useJson';
import type { Region } from '../../viewer/geometry';

/** What an earlier revision holds may have no place on today's pages. */
export interface Finding extends Partial<Record<keyof Region, number | null>> {
  kind: keyof (typeof messages.tools)['check-redaction']['kinds'];
  text?: string | null;
}

export interface Exposure {
  verdict: 'clean' | 'exposed';
  pageCount: number;
  findings: Finding[];
  /** Of findings, listed or not. */
  total: number;
  /** What `redact` needs to mend the file. */
  regions: Region[];
}

export const useExposure = ({ file }: Output) => useJson(file) as Exposure | undefined;

export const isPlaced = (finding: Finding): finding is Finding & Region =>
  typeof finding.page === 'number' && typeof finding.width === 'number';
