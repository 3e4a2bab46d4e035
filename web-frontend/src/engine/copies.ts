import { MishapError } from './errors';
import { streamEach } from './streaming';

/** A stretch of an input that belongs, unchanged, at `at` in the output. */
export interface Copy {
  file: number;
  position: number;
  count: number;
  at: number;
}

/** `bytes` may be reused once this returns. */
type Write = (bytes: Int8Array, at: number) => void;

/** Copies that one read of a file serves, in order and without overlap. */
interface Pass {
  file: number;
  start: number;
  end: number;
  copies: Copy[];
}

// Reading through a gap of this size takes about as long as starting a new read.
const WIDEST_GAP_BYTES = 512 << 10;

/**
 * Streams each file once, front to back. A synchronous read of each stretch
 * takes several times as long, and leaves its bytes behind as garbage.
 */
export function performCopies(
  files: readonly Blob[],
  copies: readonly Copy[],
  write: Write,
): Promise<void> {
  return streamEach(passesOf(copies), async (pass, chunksOf) => {
    const stretch = files[pass.file]?.slice(pass.start, pass.end) ?? new Blob();
    let position = pass.start;
    let next = 0;
    for await (const chunk of chunksOf(stretch)) {
      const end = position + chunk.length;
      for (let copy = pass.copies[next]; copy && copy.position < end; copy = pass.copies[++next]) {
        const from = Math.max(copy.position, position);
        const until = Math.min(copy.position + copy.count, end);
        write(chunk.subarray(from - position, until - position), copy.at + from - copy.position);
        if (until < copy.position + copy.count) break;
      }
      position = end;
    }
    if (position !== pass.end) throw new MishapError('fileUnreadable');
  });
}

function passesOf(copies: readonly Copy[]): Pass[] {
  const passes: Pass[] = [];
  for (const copy of copies.toSorted((a, b) => a.file - b.file || a.position - b.position)) {
    const last = passes.at(-1);
    const end = copy.position + copy.count;
    const gap = last?.file === copy.file ? copy.position - last.end : -1;
    if (last && gap >= 0 && gap <= WIDEST_GAP_BYTES) {
      last.end = end;
      last.copies.push(copy);
    } else {
      passes.push({ file: copy.file, start: copy.position, end, copies: [copy] });
    }
  }
  return passes;
}
