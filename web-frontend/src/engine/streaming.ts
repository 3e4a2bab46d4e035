/** Reading large files front to back, which is many times quicker than asking for each stretch. */
import { MishapError } from './errors';

const BUFFER_BYTES = 2 << 20;
/** One stream leaves the reader waiting for the browser half of the time. */
const STREAMS_AT_ONCE = 3;

/** A read hands the buffer back as a new object. */
interface Buffer {
  current: ArrayBuffer;
}

/** Each chunk is valid until the next is asked for. */
export type ChunksOf = (blob: Blob) => AsyncIterable<Int8Array>;

/** Chromium collects a reader that nothing else refers to, and its pending read then never ends. */
const reading = new Set<unknown>();

/** Works on a few items at once, each through a buffer that the next one takes over. */
export async function streamEach<Item>(
  items: readonly Item[],
  work: (item: Item, chunksOf: ChunksOf) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const faults: unknown[] = [];
  async function lane() {
    const buffer = { current: new ArrayBuffer(BUFFER_BYTES) };
    for (const item of waiting) {
      if (faults.length > 0) return;
      await work(item, (blob) => chunksOf(blob, buffer)).catch((fault: unknown) =>
        faults.push(fault),
      );
    }
  }
  // Every lane ends before a fault is passed on, since the caller then closes what they write to.
  await Promise.all(items.slice(0, STREAMS_AT_ONCE).map(lane));
  if (faults.length > 0) throw faults[0];
}

async function* chunksOf(blob: Blob, buffer: Buffer): AsyncGenerator<Int8Array> {
  const { read, cancel } = readerOf(blob.stream(), buffer);
  reading.add(read);
  try {
    for (;;) {
      const { done, value } = await read().catch((cause: unknown) => {
        throw new MishapError('fileUnreadable', cause);
      });
      if (value?.length) yield new Int8Array(value.buffer, value.byteOffset, value.length);
      if (done) return;
    }
  } finally {
    reading.delete(read);
    cancel().catch(() => undefined);
  }
}

interface Reader {
  read: () => Promise<ReadableStreamReadResult<Uint8Array>>;
  cancel: () => Promise<void>;
}

function readerOf(stream: ReadableStream<Uint8Array>, buffer: Buffer): Reader {
  try {
    const reader = stream.getReader({ mode: 'byob' });
    return {
      async read() {
        // Firefox would give 64 KB at a time, and writing those takes three times as long.
        const result = await reader.read(new Uint8Array(buffer.current), { min: BUFFER_BYTES });
        buffer.current = result.value?.buffer ?? new ArrayBuffer(BUFFER_BYTES);
        return result;
      },
      cancel: () => reader.cancel(),
    };
  } catch {
    // Not every browser reads a file into a buffer of ours.
    const reader = stream.getReader();
    return { read: () => reader.read(), cancel: () => reader.cancel() };
  }
}
