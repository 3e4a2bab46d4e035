import type { ExaminerHost, Host } from './wasm';
import { performCopies, type Copy } from './copies';
import type { Destination } from './destinations';
import { MishapError, type Mishap } from './errors';
import { ReadAhead } from './readAhead';

export interface Progress {
  percent: number;
  /** Such as `reading`. A tool or a server may have stages of its own. */
  stage: string;
}

/** What the page has got for a run. Blobs cross to a Worker without being copied. */
export interface Supplies {
  resources: ReadonlyMap<string, Blob>;
  /** Those of all the run's orders, end to end. */
  drawings: readonly Blob[];
  /** The drawings, by index, that lack an image of their page. */
  incomplete: ReadonlySet<number>;
  /** The second opinions that earlier runs could not wait for, by their turns. */
  opinions: ReadonlyMap<number, Uint8Array>;
}

/** Drawing the bar at each per cent would cost the page a quarter of a short run's time. */
const REPORT_EVERY_MILLIS = 150;

/** The engine's only way out of its sandbox: it reads the run's files and appends to one output. */
export class WorkerHost implements Host {
  /** The engine may take a failed read for a damaged file, so the true cause is kept here. */
  fault: unknown;

  readonly #files: readonly Blob[];
  readonly #supplies: Supplies;
  readonly #destination: Destination;
  readonly #report: (progress: Progress) => void;
  readonly #examiner: ExaminerHost;
  readonly #reader = new FileReaderSync();
  readonly #input: ReadAhead;
  /** The holes that the output has until `finish`. */
  readonly #postponed: Copy[] = [];
  #size = 0;
  #written = 0;
  #engineProgress: Progress = { percent: 0, stage: 'reading' };
  #reportedPercent = -1;
  #reportedAt = performance.now();

  constructor(
    files: readonly Blob[],
    supplies: Supplies,
    destination: Destination,
    report: (now: Progress) => void,
    examiner: ExaminerHost,
  ) {
    this.#files = files;
    this.#supplies = supplies;
    this.#destination = destination;
    this.#report = report;
    this.#examiner = examiner;
    this.#input = new ReadAhead(
      files.map((file) => file.size),
      (file, start, end) => this.#readRange(file, start, end),
    );
  }

  /** Before the engine runs. A file that cannot be read says so when it is needed. */
  prepare(): Promise<void> {
    return this.#input.prime(this.#files).catch(() => undefined);
  }

  read(file: number, position: number, count: number): Int8Array {
    return this.#input.read(file, position, count);
  }

  write(bytes: Int8Array): void {
    this.#writeAt(bytes, this.#size);
    this.#size += bytes.length;
  }

  copy(file: number, position: number, count: number): void {
    if (this.#input.holdsEverything) {
      this.write(this.read(file, position, count));
    } else {
      this.#postponed.push({ file, position, count, at: this.#size });
      this.#size += count;
    }
  }

  progress(percent: number, stage: string): void {
    this.#engineProgress = { percent, stage };
    this.#reportProgress();
  }

  resource(name: string): Int8Array | null {
    const resource = this.#supplies.resources.get(name);
    return resource ? this.#readAll(resource, 'resourceUnavailable') : null;
  }

  drawing(place: number): Int8Array | null {
    const drawing = this.#supplies.drawings[place];
    return drawing ? this.#readAll(drawing, 'pageUndrawable') : null;
  }

  isIncomplete(place: number): boolean {
    return this.#supplies.incomplete.has(place);
  }

  examiner(): ExaminerHost {
    return this.#examiner;
  }

  /** Completes the output, once the engine has returned. */
  finish(): Promise<void> {
    this.#destination.reserve(this.#size);
    return performCopies(this.#files, this.#postponed, (bytes, at) => {
      this.#writeAt(bytes, at);
      this.#reportProgress();
    });
  }

  /** What the engine counts as written is not done while it is still a hole. */
  #reportProgress(): void {
    const filled = this.#size === 0 ? 1 : this.#written / this.#size;
    const percent = Math.floor(this.#engineProgress.percent * filled);
    const now = performance.now();
    if (percent <= this.#reportedPercent || now - this.#reportedAt < REPORT_EVERY_MILLIS) return;
    this.#reportedAt = now;
    this.#reportedPercent = percent;
    this.#report({ ...this.#engineProgress, percent });
  }

  #readRange(file: number, start: number, end: number): Int8Array {
    return this.#readAll(this.#files[file]?.slice(start, end) ?? new Blob(), 'fileUnreadable');
  }

  #readAll(blob: Blob, otherwise: Mishap): Int8Array {
    try {
      return new Int8Array(this.#reader.readAsArrayBuffer(blob));
    } catch (cause) {
      this.fault ??= new MishapError(otherwise, cause);
      throw cause;
    }
  }

  #writeAt(bytes: Int8Array, at: number): void {
    try {
      this.#destination.write(bytes, at);
      this.#written += bytes.length;
    } catch (cause) {
      this.fault ??= cause;
      throw cause;
    }
  }
}
