import type { Output } from '../engine/runTool';
import { blob, json } from './http';
import type { Job } from './job';
import { partsOf } from './zipParts';

interface Described {
  filename: string;
  mimeType: string;
  pageCount: number | null;
}

async function fetchDocument(id: string, signal: AbortSignal) {
  const path = `/internal/documents/${id}`;
  const [{ filename, mimeType, pageCount }, contents] = await Promise.all([
    json<Described>(path, { signal }),
    blob(`${path}/content`, signal),
  ]);
  return { file: new File([contents], filename, { type: mimeType }), pageCount };
}

/** Brings all that a job made to the device, so that it outlasts the server's copy. */
export async function fetchOutput(
  job: Pick<Job, 'artifacts' | 'warnings'>,
  id: string,
  signal: AbortSignal,
): Promise<Output> {
  const { file, pageCount } = await fetchDocument(id, signal);
  const artifacts = [];
  for (const { kind, documentId } of job.artifacts) {
    const { file } = await fetchDocument(documentId, signal);
    artifacts.push({ kind, file, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  const parts = file.type === 'application/zip' ? await partsOf(file) : [];
  // The browser frees a fetched blob by itself.
  return { file, pageCount, parts, artifacts, warnings: job.warnings, discard: () => undefined };
}
