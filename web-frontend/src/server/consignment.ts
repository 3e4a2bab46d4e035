import { loadUsage } from '../account/api';
import { useSession } from '../account/session';
import type { Failure } from '../engine/errors';
import type { Progress } from '../engine/host';
import type { Output } from '../engine/runTool';
import type { ToolRequest } from '../engine/supply';
import { FailedRun } from '../live/failedRun';
import { askServer, obstacleTo } from './capabilities';
import { isGone, json, openSession, refusal, remove, upload } from './http';
import { follow, type Job } from './job';
import { needsOf } from './needs';
import { despiteOutages, whenThereIsRoom } from './patience';
import { fetchOutput } from './result';
import { t } from './strings';

type OnProgress = (progress: Progress) => void;

/** Those of a guest that have something on the server. */
const holding = new Set<Consignment>();

export async function destroyGuestCopies(): Promise<void> {
  await Promise.all([...holding].map((consignment) => consignment.destroy()));
}

const onLeaving = () => void destroyGuestCopies();

/** Runs tools on the server, and keeps account of all that this leaves there. */
export class Consignment {
  readonly #uploads = new Map<File, string>();
  /** The paths of the batches, jobs and documents to delete. */
  readonly #held = new Set<string>();
  /** Requests that may yet add to those. */
  readonly #pending = new Set<Promise<unknown>>();
  /** By this device's clock, when the server destroys the last run's files unasked. */
  expiresAt: number | undefined;

  get isEmpty(): boolean {
    return this.#held.size + this.#pending.size === 0;
  }

  /** As `runTool`. A file that is there from an earlier run is not uploaded again. */
  async run(
    request: ToolRequest,
    signal: AbortSignal,
    onProgress: OnProgress,
  ): Promise<{ output: Output } | Failure> {
    try {
      await admit(request);
      const { id } = await this.#submit(request, signal, onProgress);
      const job = await follow(id, signal, onProgress);
      const { outputDocumentId, error, finishedAt, expiresAt } = job;
      this.expiresAt = Date.now() + Date.parse(expiresAt) - Date.parse(finishedAt ?? expiresAt);
      if (!outputDocumentId)
        return { refusal: error ?? refusal('invalid_state', t('canceledThere')) };
      onProgress({ percent: 100, stage: 'fetching' });
      const output = await despiteOutages(
        () => fetchOutput(job, outputDocumentId, signal),
        signal,
        () => onProgress({ percent: 100, stage: 'reconnecting' }),
      );
      signal.throwIfAborted();
      return { output };
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof FailedRun) return error.failure;
      throw error;
    } finally {
      void loadUsage();
    }
  }

  /** Uploads its files for a batch, and gives their ids. */
  async deposit(request: ToolRequest, signal: AbortSignal, onProgress: OnProgress) {
    await admit(request);
    await this.#upload(request.files, signal, onProgress);
    return request.files.map((file) => this.#uploads.get(file));
  }

  /** Gives its path. */
  createBatch(order: object, signal: AbortSignal): Promise<string> {
    const post = () => {
      signal.throwIfAborted();
      const made = json<{ id: string }>('/internal/batches', {
        method: 'POST',
        body: JSON.stringify(order),
      });
      return this.#account(
        made.then(({ id }) => `/internal/batches/${id}`),
        (path) => path,
      );
    };
    return whenThereIsRoom(post, signal);
  }

  async #submit(request: ToolRequest, signal: AbortSignal, onProgress: OnProgress): Promise<Job> {
    const { tool, options, files, timestampMillis } = request;
    const reuses = files.some((file) => this.#uploads.has(file));
    await this.#upload(files, signal, onProgress);
    onProgress({ percent: 0, stage: 'queued' });
    const body = JSON.stringify({
      tool,
      options,
      documentIds: files.map((file) => this.#uploads.get(file)),
      deterministicTimestamp: new Date(timestampMillis).toISOString(),
    });
    const post = () => {
      signal.throwIfAborted();
      // Not to be aborted: only its answer says which job to destroy.
      const made = json<Job>('/internal/jobs', { method: 'POST', body });
      return this.#account(made, ({ id }) => `/internal/jobs/${id}`);
    };
    try {
      return await whenThereIsRoom(post, signal);
    } catch (error) {
      if (!reuses || !isGone(error)) throw error;
      this.#uploads.clear();
      return this.#submit(request, signal, onProgress);
    }
  }

  async #upload(files: readonly File[], signal: AbortSignal, onProgress: OnProgress) {
    const fresh = [...new Set(files)].filter((file) => !this.#uploads.has(file));
    const total = Math.max(
      fresh.reduce((sum, { size }) => sum + size, 0),
      1,
    );
    let done = 0;
    for (const file of fresh) {
      // Or a file that has moved would pass for a lost connection.
      await file.slice(0, 1).arrayBuffer().catch(unreadable);
      const onSent = (share: number) => {
        const percent = Math.floor((100 * (done + share * file.size)) / total);
        onProgress({ percent, stage: 'uploading' });
      };
      const send = () => {
        signal.throwIfAborted();
        return this.#account(upload(file, signal, onSent), (id) => `/internal/documents/${id}`);
      };
      const id = await whenThereIsRoom(send, signal);
      signal.throwIfAborted();
      this.#uploads.set(file, id);
      done += file.size;
    }
  }

  #account<T>(making: Promise<T>, pathOf: (made: T) => string): Promise<T> {
    const accounted = making
      .then((made) => {
        this.#held.add(pathOf(made));
        if (!useSession.getState().isSignedIn) holding.add(this);
        addEventListener('pagehide', onLeaving);
        return made;
      })
      .finally(() => this.#pending.delete(accounted));
    this.#pending.add(accounted);
    return accounted;
  }

  /** Cancels and shreds all of it. False if something stays, for the next call to try again. */
  async destroy(): Promise<boolean> {
    this.#uploads.clear();
    this.expiresAt = undefined;
    if (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    const paths = [...this.#held];
    // A live job holds its documents.
    for (const kind of ['/internal/batches/', '/internal/jobs/', '/internal/documents/']) {
      const ofKind = paths.filter((path) => path.startsWith(kind));
      if (ofKind.length > 0) await Promise.all(ofKind.map((path) => this.#delete(path)));
    }
    if (this.#held.size === 0) holding.delete(this);
    return !paths.some((path) => this.#held.has(path));
  }

  async #delete(path: string): Promise<void> {
    if (await remove(path).then(() => true, isGone)) this.#held.delete(path);
  }
}

async function admit(request: ToolRequest): Promise<void> {
  const obstacle = obstacleTo(needsOf(request), request.files, await askServer());
  if (obstacle) throw new FailedRun(obstacle);
  await openSession();
}

function unreadable(): never {
  throw new FailedRun({ mishap: 'fileUnreadable' });
}
