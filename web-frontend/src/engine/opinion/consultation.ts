import { deliver } from './mailbox';
import type { Opinion, Order } from './order';

/** What the engine's Worker says to the page about a second opinion. It waits for no reply. */
export type Enquiry =
  { pdf: Uint8Array; order: Order } | { mailbox: SharedArrayBuffer; offset: number };

export type Examine = (pdf: Uint8Array, order: Order, signal: AbortSignal) => Promise<Opinion>;

/** The page's side of one second opinion. It outlasts a run, since a rerun writes the same bytes. */
export class Consultation {
  readonly #examine: Examine;
  readonly #ended = new AbortController();
  readonly #opinion = Promise.withResolvers<Uint8Array>();
  #isOrdered = false;

  /** Rejects if no opinion can be had, for which a Worker would wait for ever. */
  readonly failed = this.#opinion.promise.then(() => new Promise<never>(() => undefined));

  constructor(examine: Examine) {
    this.#examine = examine;
    this.failed.catch(() => undefined);
  }

  /** The `Opinion` as JSON in UTF-8. */
  get opinion(): Promise<Uint8Array> {
    return this.#opinion.promise;
  }

  hear(enquiry: Enquiry): void {
    if ('mailbox' in enquiry) {
      const send = (opinion: Uint8Array) => deliver(opinion, enquiry.mailbox, enquiry.offset);
      this.opinion.then(send, () => undefined);
    } else if (!this.#isOrdered) {
      this.#isOrdered = true;
      this.#examine(enquiry.pdf, enquiry.order, this.#ended.signal)
        .then((opinion) => new TextEncoder().encode(JSON.stringify(opinion)))
        .then(this.#opinion.resolve, this.#opinion.reject);
    }
  }

  /** Stops any reading that is still going on. */
  end(): void {
    this.#ended.abort();
  }
}
