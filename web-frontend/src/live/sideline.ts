import { Queue } from '../preview/queue';

/** Runs work that can wait, one piece at a time, and stands aside for work that cannot. */
export class Sideline {
  readonly #queue = new Queue(1);
  readonly #graceMillis: number;
  #current = new AbortController();

  /** Work that is no longer wanted gets `graceMillis` to end by itself before it is stopped. */
  constructor(graceMillis: number) {
    this.#graceMillis = graceMillis;
  }

  /** Work that had to stand aside starts again afterwards, if it is still wanted. */
  async run<T>(wanted: AbortSignal, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
    for (;;) {
      const stop = new AbortController();
      const stopSoon = () => setTimeout(() => stop.abort(), this.#graceMillis);
      try {
        return await this.#queue.run(wanted, () => {
          this.#current = stop;
          wanted.addEventListener('abort', stopSoon);
          return work(stop.signal);
        });
      } catch (error) {
        if (wanted.aborted || !stop.signal.aborted) throw error;
      } finally {
        wanted.removeEventListener('abort', stopSoon);
      }
    }
  }

  standAsideFor<T>(urgent: () => Promise<T>): Promise<T> {
    return this.#queue.holdDuring(() => {
      this.#current.abort();
      return urgent();
    });
  }
}
