import { deliver } from './mailbox';
import type { Opinion, Order } from './order';

/**
 * What the engine's Worker says to the page about a second opinion. It waits for no reply. A
 * pipeline may need several, so `turn` counts them from 0.
 */
export type Enquiry = { turn: number } & (
  { pdf: Uint8Array; order: Order } | { mailbox: SharedArrayBuffer; offset: number }
);

export type Examine = (pdf: Uint8Array, order: Order, signal: AbortSignal) => Promise<Opinion>;

/** The page's side of a job's second opinions. It outlasts a run: a rerun writes the same bytes. */
export class Consultation {
  readonly #examine: Examine;
  readonly #ended = new AbortController();
  readonly #failure = Promise.withResolvers<never>();
  readonly #opinions: PromiseWithResolvers<Uint8Array>[] = [];
  readonly #ordered = new Set<number>();

  /** Rejects if an opinion cannot be had, for which a Worker would wait for ever. */
  readonly failed = this.#failure.promise;

  constructor(examine: Examine) {
    this.#examine = examine;
    this.failed.catch(() => undefined);
  }

  /** The `Opinion` as JSON in UTF-8. It may be asked for before its order has arrived. */
  opinion(turn: number): Promise<Uint8Array> {
    return Promise.race([this.#pending(turn).promise, this.failed]);
  }

  hear(enquiry: Enquiry): void {
    const { turn } = enquiry;
    if ('mailbox' in enquiry) {
      const send = (opinion: Uint8Array) => deliver(opinion, enquiry.mailbox, enquiry.offset);
      this.opinion(turn).then(send, () => undefined);
    } else if (!this.#ordered.has(turn)) {
      this.#ordered.add(turn);
      this.#examine(enquiry.pdf, enquiry.order, this.#ended.signal)
        .then((opinion) => new TextEncoder().encode(JSON.stringify(opinion)))
        .then(this.#pending(turn).resolve, this.#failure.reject);
    }
  }

  /** Stops any reading that is still going on. */
  end(): void {
    this.#ended.abort();
  }

  #pending(turn: number): PromiseWithResolvers<Uint8Array> {
    return (this.#opinions[turn] ??= Promise.withResolvers());
  }
}
