import { makeZip } from 'client-zip';
import { expose } from 'comlink';
import { destinationAt } from '../engine/destinations';
import { mishapOf, type Mishap } from '../engine/errors';
import type { Entry } from './contents';

/** From file to file, a chunk at a time. Off the page's thread, since every byte is summed. */
async function zip(
  entries: readonly Entry[],
  timestampMillis: number,
  path: readonly string[] | null,
): Promise<{ contents: Blob } | { mishap: Mishap }> {
  const lastModified = new Date(timestampMillis);
  try {
    const destination = await destinationAt(path);
    try {
      const files = entries.map(({ path, file }) => ({ name: path, input: file, lastModified }));
      const chunks = makeZip(files).getReader();
      for (let at = 0, chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
        const { buffer, byteOffset, length } = chunk.value;
        destination.write(new Int8Array(buffer, byteOffset, length), at);
        at += length;
      }
    } finally {
      destination.close();
    }
    return { contents: await destination.contents() };
  } catch (error) {
    const mishap = mishapOf(error);
    return { mishap: mishap === 'engineCrashed' ? 'fileUnreadable' : mishap };
  }
}

export type Zip = typeof zip;
expose(zip);
