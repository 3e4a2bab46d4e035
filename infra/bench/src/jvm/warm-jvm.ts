import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { BENCH } from '../folders.ts';
import type { Contender } from '../race.ts';

export const JAVA_LIBRARIES = join(BENCH, 'java/target/lib');
const CLASS_PATH = [join(BENCH, 'java/target/classes'), join(JAVA_LIBRARIES, '*')].join(delimiter);

export class JvmDied extends Error {}

/** A JVM that stays up between merges. `MergeLoop.java` is the other end, and keeps the time. */
export function warmJvm(
  name: string,
  merger: 'engine' | 'pdfbox',
  flags: string[] = [],
): Contender & AsyncDisposable {
  const args = [...flags, '-cp', CLASS_PATH, 'io.pdfworks.bench.MergeLoop', merger];
  const jvm = spawn('java', args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(jvm, 'close');
  const lines = createInterface(jvm.stdout)[Symbol.asyncIterator]();
  return {
    name,
    async run(files, output) {
      jvm.stdin.write(`${[output, ...files].join('\t')}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const nanoseconds = /^nanoseconds (\d+)$/.exec(line.value)?.[1];
        if (nanoseconds) return Number(nanoseconds) / 1e9;
        console.error(line.value); // A profiler's or the collector's log.
      }
      throw new JvmDied(`The JVM of ${name} ended in the middle of a merge`);
    },
    async [Symbol.asyncDispose]() {
      jvm.stdin.end();
      await ended;
    },
  };
}
