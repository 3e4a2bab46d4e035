import { execFile } from 'node:child_process';
import { globSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Host } from '../host.ts';
import { qpdfArguments } from '../qpdf-arguments.ts';
import { checkedRun, type Contender } from '../race.ts';
import { OURS } from '../report.ts';
import { firstLineOf } from '../versions.ts';
import { JAVA_LIBRARIES, JvmDied, warmJvm } from './warm-jvm.ts';

const SMALL_HEAP = '-Xmx256m';

/** A native program, timed from its start to its end. */
function program(name: string, argsFor: (files: string[], output: string) => string[]): Contender {
  return {
    name,
    async run(files, output) {
      const start = performance.now();
      await promisify(execFile)(name, argsFor(files, output));
      return (performance.now() - start) / 1000;
    },
  };
}

export const jvmHost: Host = {
  name: 'JVM',
  speedTargets: [
    { rivals: ['qpdf'], ratio: 0.7 },
    { rivals: ['mutool'], ratio: 1 },
  ],

  versions: () => [
    firstLineOf('java', '--version'),
    firstLineOf('qpdf', '--version'),
    firstLineOf('mutool', '-v'),
    ...globSync('pdfbox-[0-9]*.jar', { cwd: JAVA_LIBRARIES }),
  ],

  start(running, withPeers) {
    const contenders: Contender[] = [running.use(warmJvm(OURS, 'engine'))];
    if (withPeers) {
      contenders.push(
        program('qpdf', qpdfArguments),
        program('mutool', (files, output) => ['merge', '-o', output, ...files]),
        running.use(warmJvm('stock PDFBox', 'pdfbox')),
      );
    }
    return Promise.resolve(contenders);
  },

  async judgeMemory(workload) {
    await using jvm = warmJvm(OURS, 'engine', [SMALL_HEAP]);
    const goal = { subject: `${workload.name}, JVM`, target: `runs under ${SMALL_HEAP}` };
    try {
      const { seconds } = await checkedRun(jvm, workload);
      return { ...goal, measured: `ran in ${seconds.toFixed(1)} s, cold`, met: true };
    } catch (error) {
      if (error instanceof JvmDied) return { ...goal, measured: 'failed', met: false };
      throw error;
    }
  },
};
