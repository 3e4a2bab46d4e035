/**
 * In a scan, each page's few objects lie between two large images, and fetching them one by one
 * takes five times as long as streaming the whole file. So it is streamed once before the run, and
 * what follows each large stream is kept. It is only a cache: whatever it lacks is read as usual.
 */
import { streamEach } from './streaming';

/** The engine reads whole blocks of this size. */
export const SKIM_BLOCK_BYTES = 8 << 10;
const MOST_KEPT_BYTES = 32 << 20;
/** How much of what follows a stream is likely to belong to the next page. */
const SEQUEL_BYTES = 2 << 10;
/** Where streams end closer together than this, reading ahead serves as well. */
const SPARSE_BYTES = 32 << 10;

const KEYWORD = Int8Array.from('endstream', (letter) => letter.charCodeAt(0));
/** Wherever the keyword stands, one of its pairs of letters starts at a multiple of this. */
const STRIDE = KEYWORD.length - 1;
const pairsOf = ({ buffer, byteOffset, length }: Int8Array) =>
  new DataView(buffer, byteOffset, length);
/** For each of its pairs, one more than the pair's place in the keyword. */
const PLACES = new Uint8Array(1 << 16);
for (let at = 0; at < STRIDE; at++) PLACES[pairsOf(KEYWORD).getUint16(at, true)] = at + 1;

/** A file's kept blocks, by their positions. */
export type Skimmed = Map<number, Int8Array>;

export async function skim(files: readonly Blob[]): Promise<Skimmed[]> {
  const all = files.map((file) => ({ file, kept: new Map<number, Int8Array>() }));
  let room = MOST_KEPT_BYTES / SKIM_BLOCK_BYTES;
  await streamEach(all, async ({ file, kept }, chunksOf) => {
    let position = 0;
    let lastEnd = -Infinity;
    for await (const chunk of chunksOf(file)) {
      if (room <= 0) return;
      for (const end of streamEndsIn(chunk)) {
        const follows = position + end - lastEnd < SPARSE_BYTES;
        lastEnd = position + end;
        if (follows) continue;
        const first = lastEnd - (lastEnd % SKIM_BLOCK_BYTES);
        for (let start = first; start < lastEnd + SEQUEL_BYTES; start += SKIM_BLOCK_BYTES) {
          const at = start - position;
          if (at < 0 || at + SKIM_BLOCK_BYTES > chunk.length) continue;
          kept.set(start, chunk.slice(at, at + SKIM_BLOCK_BYTES));
          room--;
        }
      }
      position += chunk.length;
    }
  });
  return all.map(({ kept }) => kept);
}

function streamEndsIn(chunk: Int8Array): number[] {
  const ends = [];
  const pairs = pairsOf(chunk);
  for (let at = 0, last = chunk.length - 2; at <= last; at += STRIDE) {
    const place = PLACES[pairs.getUint16(at, true)];
    if (place && spellsKeyword(chunk, at - place + 1)) ends.push(at - place + 1);
  }
  return ends;
}

function spellsKeyword(chunk: Int8Array, start: number): boolean {
  return KEYWORD.every((letter, at) => chunk[start + at] === letter);
}
