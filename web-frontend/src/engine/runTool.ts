import type { Result } from './wasm';
import { artifactsOf, type Artifact } from './artifacts';
import { MEMORY_LIMIT_BYTES } from './destinations';
import { EngineWorker } from './engineWorker';
import { mishapOf, type Failure } from './errors';
import type { Progress } from './host';
import { warmExaminer } from './opinion/examine';
import { Pool } from './pool';
import { fetchResource } from './resources';
import { scratch } from './scratch';
import { runSupplied, type ToolRequest } from './supply';

export interface Output extends Pick<Result, 'pageCount' | 'warnings'> {
  file: File;
  /** The files inside `file`, where it is a zip. Only a PDF has a `pageCount` above 0. */
  parts: { file: File; mediaType: string; pageCount: number }[];
  artifacts: Artifact[];
  /** Frees the scratch space, after which `file` and `parts` cannot be read. */
  discard: () => void;
}

// One core is left to the page. Past four, Workers only compete for memory.
export const POOL_SIZE = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
const pool = new Pool(POOL_SIZE, () => new EngineWorker());

export function warmEngine(): void {
  pool.warm();
}

/** Starts every Worker, ahead of many runs. */
export function warmPool(): void {
  pool.warm(POOL_SIZE);
}

/** A run that finds one of these lacking starts again. */
const REDACTION_RESOURCES = ['glyphs/names-and-widths.txt', 'fonts/characters.bin'];

/** Starts pdf.js and fetches what a redaction needs, while the user is still marking the file. */
export function warmRedaction(): void {
  warmExaminer();
  for (const name of REDACTION_RESOURCES) fetchResource(name).catch(() => undefined);
}

/**
 * Runs a tool on this device. Rejects only when `signal` aborts. Any number may be asked for at
 * once: each waits for a Worker, and calls `onStart` when it has one.
 */
export async function runTool(
  request: ToolRequest,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void = () => undefined,
  onStart: () => void = () => undefined,
): Promise<{ output: Output } | Failure> {
  if (redacts(request)) warmRedaction();
  const scratchFile = (await scratch())?.newFile();
  const inputBytes = request.files.reduce((sum, file) => sum + file.size, 0);
  if (!scratchFile && inputBytes > MEMORY_LIMIT_BYTES) return { mishap: 'tooLargeForMemory' };

  const outputPath = scratchFile?.path ?? null;
  const discard = () => void scratchFile?.remove();
  try {
    const answer = await pool.use(signal, (worker) => {
      onStart();
      return runSupplied(worker, { ...request, outputPath }, signal, onProgress);
    });
    if ('result' in answer) return { output: toOutput(answer.result, answer.contents, discard) };
    discard();
    return answer;
  } catch (error) {
    discard();
    pool.warm();
    signal.throwIfAborted();
    return { mishap: mishapOf(error) };
  }
}

function redacts({ tool, options }: ToolRequest): boolean {
  const { steps } = options as { steps?: unknown };
  const tools = Array.isArray(steps) ? steps.map((step?: { tool?: unknown }) => step?.tool) : [];
  return [tool, ...tools].includes('redact');
}

function toOutput(result: Result, contents: Blob, discard: () => void): Output {
  return {
    file: new File([contents], result.filename, { type: result.mediaType }),
    pageCount: result.pageCount,
    artifacts: artifactsOf(result),
    warnings: result.warnings,
    parts: result.parts.map(({ filename, mediaType, offset, size, pageCount }) => ({
      file: new File([contents.slice(offset, offset + size)], filename, { type: mediaType }),
      mediaType,
      pageCount,
    })),
    discard,
  };
}
