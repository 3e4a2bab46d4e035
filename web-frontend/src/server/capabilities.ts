import { create } from 'zustand';
import type { Failure } from '../engine/errors';
import { FailedRun } from '../live/failedRun';
import { json, refusal } from './http';
import type { Needs } from './needs';
import { t } from './strings';

interface Facility {
  unavailable: string | null;
  /** Of `ocr`: Tesseract's codes. */
  languages?: string[];
  /** Of `tagger`. */
  by?: 'model' | 'keywords';
  host?: string;
  model?: string;
}

export interface Capabilities {
  retentionSeconds: number;
  maxFileBytes: number;
  guests: boolean;
  facilities: Partial<Record<string, Facility>>;
  tools: { slug: string; unavailable: string | null }[];
}

/** What the server has said of itself, or why it has not. Only a page that would upload asks. */
export const useServer = create<{ capabilities?: Capabilities; failure?: Failure }>(() => ({}));

let asking: Promise<Capabilities> | undefined;

/** Asks once, or until there is an answer. */
export function askServer(): Promise<Capabilities> {
  asking ??= Promise.all([
    json<Omit<Capabilities, 'tools'>>('/v1/capabilities'),
    json<{ data: Capabilities['tools'] }>('/v1/tools'),
  ]).then(
    ([facts, { data: tools }]) => {
      const capabilities = { ...facts, tools };
      useServer.setState({ capabilities }, true);
      return capabilities;
    },
    (error: unknown) => {
      asking = undefined;
      if (error instanceof FailedRun) useServer.setState({ failure: error.failure });
      throw error;
    },
  );
  return asking;
}

/** For a page that opens: the operator may have changed the model, or installed a program. */
export function askServerAfresh(): void {
  if (useServer.getState().capabilities) asking = undefined;
  askServer().catch(() => undefined);
}

/** Why an upload would be in vain, if it would. */
export function obstacleTo(
  needs: Needs,
  files: readonly File[],
  { maxFileBytes: limit, facilities, tools }: Capabilities,
): Failure | undefined {
  const reason = [
    ...needs.tools.map((slug) => tools.find((tool) => tool.slug === slug)?.unavailable),
    needs.facilities.includes('tagger') && facilities.tagger?.by !== 'model' ? t('noModel') : null,
    ...needs.facilities.map((name) => facilities[name]?.unavailable),
  ].find(Boolean);
  if (reason) return { refusal: refusal('unavailable', reason) };

  const at = files.findIndex(({ size }) => size > limit);
  const large = files[at];
  if (!large) return undefined;
  const message = t('tooLarge', { name: large.name, size: large.size, limit });
  return { refusal: refusal('file_too_large', message, `file[${at}]`) };
}
