import { skim, SKIM_BLOCK_BYTES, type Skimmed } from './skim';

/** Reads bytes `[start, end)` of one of the run's files. */
export type ReadRange = (file: number, start: number, end: number) => Int8Array;

export const CACHE_BYTES = 32 << 20;

// A read costs a round trip to the browser process whatever its size, so files that fit the cache
// are read in a few gulps. In larger ones a gulp would drag a scan's image in with each page.
export const GULP_BYTES = 4 << 20;
export const SIP_BYTES = 32 << 10;

const keyOf = (file: number, start: number) => `${file}:${start}`;

/** Serves the engine's many small reads from fewer, larger ones, in bounded memory. */
export class ReadAhead {
  /** Whether the files fit the cache, so that no byte is read twice. */
  readonly holdsEverything: boolean;

  readonly #sizes: readonly number[];
  readonly #readRange: ReadRange;
  readonly #blockBytes: number;
  /** In order of last use, which is the order in which a Map iterates. */
  readonly #blocks = new Map<string, Int8Array>();
  #skimmed: Skimmed[] = [];

  constructor(sizes: readonly number[], readRange: ReadRange) {
    this.#sizes = sizes;
    this.#readRange = readRange;
    this.holdsEverything = sizes.reduce((sum, size) => sum + size, 0) <= CACHE_BYTES;
    this.#blockBytes = this.holdsEverything ? GULP_BYTES : SIP_BYTES;
  }

  /** Fetches now, all at once, what the engine would wait for piece by piece. It may fail. */
  async prime(files: readonly Blob[]): Promise<void> {
    if (!this.holdsEverything) {
      this.#skimmed = await skim(files);
      return;
    }
    await Promise.all(
      files.map(async (blob, file) => {
        const bytes = new Int8Array(await blob.arrayBuffer());
        for (let start = 0; start < bytes.length; start += GULP_BYTES) {
          this.#blocks.set(keyOf(file, start), bytes.subarray(start, start + GULP_BYTES));
        }
      }),
    );
  }

  read(file: number, position: number, count: number): Int8Array {
    const skimmed = count === SKIM_BLOCK_BYTES && this.#skimmed[file]?.get(position);
    if (skimmed) return skimmed;
    const end = Math.min(position + count, this.#sizes[file] ?? 0);
    if (end <= position) return new Int8Array(0);
    const offset = position % this.#blockBytes;
    const offsetAfter = offset + end - position;
    if (offsetAfter > this.#blockBytes) return this.#readRange(file, position, end);
    return this.#block(file, position - offset).subarray(offset, offsetAfter);
  }

  #block(file: number, start: number): Int8Array {
    const key = keyOf(file, start);
    const end = Math.min(start + this.#blockBytes, this.#sizes[file] ?? 0);
    const block = this.#blocks.get(key) ?? this.#readRange(file, start, end);
    this.#blocks.delete(key);
    this.#blocks.set(key, block);
    for (const oldest of this.#blocks.keys()) {
      if (this.holdsEverything || this.#blocks.size * SIP_BYTES <= CACHE_BYTES) break;
      this.#blocks.delete(oldest);
    }
    return block;
  }
}
