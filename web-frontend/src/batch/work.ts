/** What a batch does with one job. */
import { nextBatesNumber } from '../engine/batesIndex';
import type { Failure } from '../engine/errors';
import type { Progress } from '../engine/host';
import { POOL_SIZE, runTool, type Output } from '../engine/runTool';
import type { Input } from '../inputs/input';
import { jsonOf } from '../live/runAside';
import { extrasOf, isBates, needsOfSteps, numberingOf, pipelineOf } from '../pipeline/step';
import type { Step, StepJson } from '../pipeline/step';
import { Consignment } from '../server/consignment';
import { Convoy, convoySize } from '../server/convoy';
import { locationFor, needsOf } from '../server/needs';
import { matchesOf, type DryRun } from '../viewer/search/matches';
import type { Numbering } from '../tools/stamps/batesRanges';
import { passwordsOf } from '../workbench/request';
import { faultyFile } from '../workbench/runSlice';
import type { Job } from './job';
import { Ledger, type Applicant } from './ledger';
import { t } from './strings';

type Answer = { output: Output } | Failure;
export type Outcome = Omit<Job, 'id' | 'sources'>;

/** One go at one job. */
export interface Attempt {
  job: Job;
  /** What it has put on the server. */
  consignment: Consignment;
  signal: AbortSignal;
  onPercent: (percent: number) => void;
}

const onlyRedacts = (steps: readonly Step[]) =>
  steps.length === 1 && steps[0]?.tool.slug === 'redact';

/** A search has its matches reviewed, except in a pipeline, where what it will meet is not known. */
export const isReviewed = (steps: readonly Step[]) =>
  onlyRedacts(steps) && steps[0]?.view.asStep !== undefined;

/** Only to guess Bates numbers by, so a tool that this forgets makes a batch slower but not wrong. */
const changesPageCount = ({ tool }: Step) =>
  tool.slug === 'n-up' || (tool.slug !== 'ocr' && ['organize', 'convert'].includes(tool.category));

/** The steps as they stood when the batch began, and the numbers that it has given out. */
export class Work {
  readonly bates?: { at: number; numbering: Numbering; ledger: Ledger };
  readonly timestampMillis: number;
  readonly #onlyRedacts: boolean;
  readonly #isReviewed: boolean;
  readonly #steps: readonly StepJson[];
  readonly #allowNoMatches: boolean;
  readonly #extras: readonly Input[];
  /** The steps after which a file has the pages that will be numbered. */
  readonly #untilCounted: readonly StepJson[];
  #mayUpload = false;
  /** Where every file needs the server, and the plan has batches there. */
  readonly #convoy?: Convoy;
  readonly #convoySize: number;

  constructor(steps: readonly Step[], timestampMillis: number) {
    this.timestampMillis = timestampMillis;
    this.#onlyRedacts = onlyRedacts(steps);
    this.#isReviewed = isReviewed(steps);
    const pipeline = pipelineOf(steps);
    this.#steps = pipeline.steps;
    this.#allowNoMatches = pipeline.allowNoMatches ?? true;
    this.#extras = extrasOf(steps);
    const at = steps.findIndex(isBates);
    const [numbering] = steps.filter(isBates).map(numberingOf);
    this.bates = numbering && { at, numbering, ledger: new Ledger(numbering.start) };
    const counted = steps.slice(0, Math.max(at, 0)).findLastIndex(changesPageCount) + 1;
    this.#untilCounted = this.#steps.slice(0, counted);
    this.#convoySize = locationFor(needsOfSteps(steps, [])) === 'server' ? convoySize() : 0;
    this.#convoy = this.#convoySize > 0 ? new Convoy() : undefined;
  }

  /** How many more jobs may start now. Those of a convoy start together. */
  roomBeside(running: number): number {
    if (!this.#convoy) return POOL_SIZE - running;
    return running === 0 ? this.#convoySize : 0;
  }

  /**
   * For when Run is pressed under an indicator that says so. A file that only takes another's place
   * in a batch on the device is never uploaded.
   */
  allowUploads(): void {
    this.#mayUpload = true;
  }

  /** Rejects only when the attempt's signal aborts. */
  async do(attempt: Omit<Attempt, 'consignment'>): Promise<Outcome> {
    const consignment = new Consignment();
    try {
      return await this.#do({ ...attempt, consignment });
    } finally {
      await consignment.destroy();
    }
  }

  async #do(attempt: Attempt): Promise<Outcome> {
    if (this.bates) return this.#number(attempt, this.bates);
    if (!this.#onlyRedacts) return outcomeOf(await this.#run(this.#steps, attempt));
    return this.#isReviewed && !attempt.job.review ? this.#search(attempt) : this.#redact(attempt);
  }

  #requestFor(steps: readonly StepJson[], job: Job) {
    const [only] = steps.length === 1 ? steps : [];
    const extras = this.#extras.slice(
      0,
      sum(steps.map(({ extraFiles = [] }) => extraFiles.length)),
    );
    // Many versions are compared with one original, which goes first.
    const extrasLead = !only || only.tool === 'compare';
    const inputs = extrasLead ? [...extras, ...job.sources] : [...job.sources, ...extras];
    const options = only?.options ?? { steps, allowNoMatches: this.#allowNoMatches };
    const request = {
      tool: only?.tool ?? 'pipeline',
      options: { ...options, ...passwordsOf(inputs) },
      files: inputs.map(({ file }) => file),
      timestampMillis: this.timestampMillis,
    };
    return { request, inputs, extras };
  }

  async #run(
    steps: readonly StepJson[],
    attempt: Attempt,
    stepsWhenSent = () => steps,
  ): Promise<Answer> {
    const { job, consignment, signal, onPercent } = attempt;
    const { request, inputs, extras } = this.#requestFor(steps, job);
    const onProgress = (progress: Progress) => onPercent(overall(progress));
    const uploads = this.#mayUpload && locationFor(needsOf(request)) === 'server';
    const upload = () =>
      this.#convoy?.run({
        request: () => this.#requestFor(stepsWhenSent(), job).request,
        signal,
        onProgress,
      }) ?? consignment.run(request, signal, onProgress);
    const answer = await (uploads
      ? upload()
      : runTool(request, signal, ({ percent }) => onPercent(percent)));
    const blamed = 'refusal' in answer ? inputs[faultyFile(answer)] : undefined;
    if (!blamed || !('refusal' in answer)) return answer;
    // Counted as the job's files are, with the extras after them.
    const param = `file[${[...job.sources, ...extras].indexOf(blamed)}]`;
    return { refusal: { ...answer.refusal, param } };
  }

  #with(index: number, options: object): StepJson[] {
    return this.#steps.map((step, at) =>
      at === index ? { ...step, options: { ...step.options, ...options } } : step,
    );
  }

  async #number(attempt: Attempt, { at, ledger }: NonNullable<Work['bates']>): Promise<Outcome> {
    const taken = (answer: Answer) =>
      'output' in answer ? nextBatesNumber(0, answer.output.artifacts) : 0;
    const onServer = async () => {
      const stamped = await this.#run(this.#steps, attempt, () =>
        this.#with(at, { start: ledger.next }),
      );
      return { stamped, first: ledger.note(taken(stamped)) };
    };
    const applicant: Applicant<Answer> = {
      estimate: () => this.#countPages({ ...attempt, onPercent: () => undefined }),
      stamp: (start) => this.#run(this.#with(at, { start }), attempt),
      taken,
      discard: (answer) => 'output' in answer && answer.output.discard(),
    };
    const { stamped, first } = await (this.#convoy
      ? onServer()
      : ledger.number(applicant, attempt.signal));
    const count = taken(stamped);
    return {
      ...outcomeOf(stamped),
      ...(count > 0 && { numbers: { first, last: first + count - 1 } }),
    };
  }

  async #countPages(attempt: Attempt): Promise<number> {
    const isAsItCame = this.#untilCounted.length === 0;
    const steps = isAsItCame ? [{ tool: 'inspect', options: {} }] : this.#untilCounted;
    const answer = await this.#run(steps, attempt);
    if (!('output' in answer)) return 0;
    const { output } = answer;
    try {
      if (isAsItCame) return (await jsonOf<{ pageCount: number }>(output)).pageCount;
      return output.pageCount ?? sum(output.parts.map(({ pageCount }) => pageCount));
    } finally {
      output.discard();
    }
  }

  async #search(attempt: Attempt): Promise<Outcome> {
    const answer = await this.#run(this.#with(0, { dryRun: true }), attempt);
    if (!('output' in answer)) return outcomeOf(answer);
    const found = await jsonOf<DryRun>(answer.output).finally(answer.output.discard);
    const review = { ...found, matches: matchesOf(found.hits), spared: [], isApproved: false };
    return { state: 'queued', review };
  }

  async #redact(attempt: Attempt): Promise<Outcome> {
    const except = attempt.job.review?.spared ?? [];
    const answer = await this.#run(this.#with(0, except.length > 0 ? { except } : {}), attempt);
    if ('output' in answer && this.#isReviewed) {
      // Few files hold every term. The review has named those that none holds.
      const warnings = answer.output.warnings.filter(({ code }) => code !== 'term_not_found');
      return outcomeOf({ output: { ...answer.output, warnings } });
    }
    if (!('refusal' in answer) || answer.refusal.code !== 'no_matches') return outcomeOf(answer);
    const [{ file }] = attempt.job.sources;
    const message = `${t('redact.unchanged')} ${answer.refusal.message}`;
    const warnings = [{ code: 'nothing_changed', message }];
    const output = {
      file,
      warnings,
      pageCount: null,
      parts: [],
      artifacts: [],
      discard: () => null,
    };
    return { state: 'succeeded', output, isUnchanged: true };
  }
}

const UPLOAD_PERCENT = 20;

/** A row has one figure for the upload and the job. */
function overall({ stage, percent }: Progress): number {
  const [from, to] = stage === 'uploading' ? [0, UPLOAD_PERCENT] : [UPLOAD_PERCENT, 100];
  return Math.floor(from + ((to - from) * percent) / 100);
}

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

function outcomeOf(answer: Answer): Outcome {
  return 'output' in answer
    ? { state: 'succeeded', ...answer }
    : { state: 'failed', failure: answer };
}
