/** The server gives this script a policy that forbids every request: all it needs is posted in. */
import { expose, proxy } from 'comlink';
import { Album } from './album';
import { loadEngine, type DrawingOrder, type Engine, type Outcome, type Result } from './wasm';
import { destinationAt } from './destinations';
import { mishapOf, MishapError, type Failure } from './errors';
import { WorkerHost, type Progress, type Supplies } from './host';
import type { Enquiry } from './opinion/consultation';
import { WorkerExaminer } from './opinion/examinerHost';

export interface Job {
  tool: string;
  options: object;
  timestampMillis: number;
  files: readonly File[];
  supplies: Supplies;
  /** The OPFS file to write, or null to answer from memory. */
  outputPath: readonly string[] | null;
}

export type Answer =
  | { result: Result; contents: Blob }
  | { lacksDrawings: DrawingOrder; contents: Blob }
  | { lacksResource: string }
  | { lacksOpinion: { turn: number } }
  | Failure;

let engine: Engine | undefined;

async function start(module: WebAssembly.Module): Promise<void> {
  engine = await loadEngine(module);
}

async function run(
  job: Job,
  report: (progress: Progress) => void,
  enquire: (enquiry: Enquiry) => void,
): Promise<Answer> {
  let host: WorkerHost | undefined;
  const examiner = new WorkerExaminer(enquire, job.supplies.opinions);
  try {
    const destination = await destinationAt(job.outputPath);
    let outcome: Outcome;
    try {
      host = new WorkerHost(job.files, job.supplies, destination, report, examiner);
      await host.prepare();
      outcome = runEngine(job, host);
      if ('result' in outcome || 'lacksDrawings' in outcome) await host.finish();
    } finally {
      destination.close();
    }
    if (host.fault) return { mishap: mishapOf(host.fault) };
    if ('error' in outcome) return { refusal: outcome.error };
    if ('lacksResource' in outcome) return outcome;
    if ('lacksOpinion' in outcome) return { lacksOpinion: { turn: examiner.turn } };
    return { ...outcome, contents: await destination.contents() };
  } catch (error) {
    return { mishap: mishapOf(host?.fault ?? error) };
  }
}

function runEngine({ tool, options, timestampMillis, files }: Job, host: WorkerHost): Outcome {
  if (!engine) throw new MishapError('engineUnavailable');
  return engine.run(
    {
      tool,
      options: JSON.stringify(options),
      timestampMillis,
      files: files.map(({ name, size }) => ({ name, size })),
    },
    host,
  );
}

const api = { start, run, album: proxy(new Album()) };
export type WorkerApi = typeof api;
expose(api);
