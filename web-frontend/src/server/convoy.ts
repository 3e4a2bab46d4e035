import { loadUsage } from '../account/api';
import { offers, useSession } from '../account/session';
import type { Failure } from '../engine/errors';
import type { Progress } from '../engine/host';
import type { Output } from '../engine/runTool';
import type { ToolRequest } from '../engine/supply';
import { FailedRun } from '../live/failedRun';
import { Consignment } from './consignment';
import { json, refusal } from './http';
import type { Job } from './job';
import { despiteOutages, pause } from './patience';
import { fetchOutput } from './result';
import { t } from './strings';

type Answer = { output: Output } | Failure;
type Item = Pick<
  Job,
  'state' | 'progress' | 'outputDocumentId' | 'artifacts' | 'warnings' | 'error'
>;

interface Rider {
  /** Asked as its batch leaves, since its first Bates number depends on those before. */
  request: () => ToolRequest;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

type Seat = Rider & { answer: (answer: Answer) => void };

/** Nothing runs until all are uploaded, so a larger one would keep the first result waiting. */
const LARGEST = 50;
const POLL_SECONDS = 2;

/** Zero where the plan has no batches on the server. */
export function convoySize(): number {
  const allowed = useSession.getState().usage?.plan.batchSize ?? (offers().billing ? 0 : LARGEST);
  return Math.min(allowed, LARGEST);
}

/** Makes one batch on the server of the runs that are asked for together, and answers them in order. */
export class Convoy {
  readonly #waiting = new Set<Seat>();
  #isUnderWay = false;

  /** As `Consignment.run`. */
  run(rider: Rider): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const seat: Seat = {
        ...rider,
        answer: (answer) => {
          this.#waiting.delete(seat);
          resolve(answer);
        },
      };
      rider.signal.addEventListener('abort', () => {
        this.#waiting.delete(seat);
        reject(rider.signal.reason as Error);
      });
      this.#waiting.add(seat);
      if (!this.#isUnderWay) setTimeout(() => void this.#serve());
      this.#isUnderWay = true;
    });
  }

  async #serve() {
    const consignment = new Consignment();
    for (let seats = this.#alike(); seats.length > 0; seats = this.#alike()) {
      // The server would number a canceled file too, so the others start again without it.
      const signal = AbortSignal.any(seats.map(({ signal }) => signal));
      try {
        await ride(seats, consignment, signal);
      } catch (error) {
        const failure: Failure =
          error instanceof FailedRun ? error.failure : { mishap: 'engineCrashed' };
        if (!signal.aborted) seats.forEach((seat) => seat.answer(failure));
      }
      await consignment.destroy();
    }
    this.#isUnderWay = false;
    void loadUsage();
  }

  /** Those that share the options of the first. */
  #alike(): Seat[] {
    const seats = [...this.#waiting];
    const orders = seats.map(({ request }) => JSON.stringify(orderOf(request())));
    return seats.filter((_, at) => orders[at] === orders[0]);
  }
}

const orderOf = ({ tool, options, timestampMillis }: ToolRequest) => ({
  tool,
  options: { ...options, passwords: undefined },
  deterministicTimestamp: new Date(timestampMillis).toISOString(),
});

async function ride(seats: readonly Seat[], consignment: Consignment, signal: AbortSignal) {
  const aboard: Seat[] = [];
  const items = [];
  for (const seat of seats) {
    const request = seat.request();
    try {
      const documentIds = await consignment.deposit(request, signal, seat.onProgress);
      items.push({
        documentIds,
        passwords: (request.options as { passwords?: string[] }).passwords,
      });
      aboard.push(seat);
    } catch (error) {
      if (!(error instanceof FailedRun) || signal.aborted) throw error;
      seat.answer(error.failure);
    }
  }
  if (!aboard[0]) return;
  await follow(
    await consignment.createBatch({ ...orderOf(aboard[0].request()), items }, signal),
    aboard,
    signal,
  );
}

/** Its events only say when to look. Without them, as behind some proxies, it is just slower. */
async function follow(path: string, seats: readonly Seat[], signal: AbortSignal) {
  const patiently = <T>(ask: () => Promise<T>) => despiteOutages(ask, signal, () => undefined);
  const events = new EventSource(`${path}/events`);
  let wake: () => void = () => undefined;
  for (const type of ['item.succeeded', 'item.failed', 'canceled'])
    events.addEventListener(type, () => wake());
  try {
    for (let next = 0; ;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const { data: items } = await patiently(() =>
        json<{ data: Item[] }>(`${path}/items?limit=${LARGEST}`, { signal }),
      );
      items.forEach(({ progress }, at) =>
        seats[at]?.onProgress({ percent: progress, stage: 'working' }),
      );
      for (const item of items.slice(next)) {
        if (item.state === 'queued' || item.state === 'running') break;
        const id = item.outputDocumentId;
        const answer = id
          ? { output: await patiently(() => fetchOutput(item, id, signal)) }
          : { refusal: item.error ?? refusal('invalid_state', t('canceledThere')) };
        signal.throwIfAborted();
        seats[next++]?.answer(answer);
      }
      if (next === seats.length) return;
      await Promise.race([woken, pause(POLL_SECONDS, signal)]);
    }
  } finally {
    events.close();
  }
}
