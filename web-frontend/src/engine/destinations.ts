import { MishapError } from './errors';

/** Where there is no OPFS, the most that a run's files, or its result, may weigh. */
export const MEMORY_LIMIT_BYTES = 250_000_000;

/** Where a run's output goes. */
export interface Destination {
  /** In any order, each byte once. `bytes` may be reused once this returns. */
  write(bytes: Int8Array, at: number): void;
  /** Tells the final size, which spares each later write from making the file longer. */
  reserve(size: number): void;
  contents(): Promise<Blob>;
  close(): void;
}

/** Writes the OPFS file at `path` afresh, whose folders exist, or without a path to memory. */
export async function destinationAt(path: readonly string[] | null): Promise<Destination> {
  return path ? fileDestination(path) : memoryDestination();
}

async function fileDestination(path: readonly string[]): Promise<Destination> {
  let folder = await navigator.storage.getDirectory();
  for (const name of path.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
  const file = await folder.getFileHandle(path.at(-1) ?? '', { create: true });
  const access = await file.createSyncAccessHandle();
  access.truncate(0);
  return {
    write(bytes, at) {
      // Firefox reports a full disk by writing less, not by throwing.
      if (access.write(bytes, { at }) !== bytes.length) throw new MishapError('storageFull');
    },
    reserve: (size) => access.truncate(size),
    contents: () => file.getFile(),
    close: () => access.close(),
  };
}

function memoryDestination(): Destination {
  const chunks: { at: number; bytes: Int8Array<ArrayBuffer> }[] = [];
  return {
    write(bytes, at) {
      if (at + bytes.length > MEMORY_LIMIT_BYTES) throw new MishapError('tooLargeForMemory');
      chunks.push({ at, bytes: bytes.slice() });
    },
    reserve: () => undefined,
    contents: () =>
      Promise.resolve(new Blob(chunks.sort((a, b) => a.at - b.at).map(({ bytes }) => bytes))),
    close: () => undefined,
  };
}
