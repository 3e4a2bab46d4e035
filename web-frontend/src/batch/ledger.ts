/** What the ledger needs of a file. */
export interface Applicant<Stamped> {
  /** How many numbers it is likely to take. A wrong answer costs time, and nothing else. */
  estimate(): Promise<number>;
  stamp(first: number): Promise<Stamped>;
  /** How many numbers that took: none where it failed. */
  taken(stamped: Stamped): number;
  discard(stamped: Stamped): void;
}

interface Place {
  estimate: Promise<number>;
  left: Promise<unknown>;
}

/**
 * Gives out Bates numbers in the order that files apply, with no gap or repeat, while they are
 * stamped side by side. A file is stamped on a guess of what those ahead will take, and keeps its
 * numbers only once they have. If the guess was wrong, it is stamped again.
 */
export class Ledger {
  readonly #line = new Set<Place>();
  #next: number;

  constructor(start: number) {
    this.#next = start;
  }

  get next(): number {
    return this.#next;
  }

  /** For numbers that the server has given out. Gives the first. */
  note(count: number): number {
    this.#next += count;
    return this.#next - count;
  }

  /** A file that fails or is canceled, at any stage, takes no numbers. */
  number<Stamped>(applicant: Applicant<Stamped>, signal: AbortSignal) {
    const ahead = [...this.#line];
    const estimate = applicant.estimate().catch(() => 0);
    const numbered = this.#serve(applicant, ahead, estimate, signal).finally(() =>
      this.#line.delete(place),
    );
    const place: Place = { estimate, left: numbered.catch(() => undefined) };
    this.#line.add(place);
    return numbered;
  }

  async #serve<Stamped>(
    applicant: Applicant<Stamped>,
    ahead: readonly Place[],
    own: Promise<number>,
    signal: AbortSignal,
  ): Promise<{ stamped: Stamped; first: number }> {
    const estimates = await Promise.all([...ahead.map(({ estimate }) => estimate), own]);
    let first = ahead.reduce(
      (sum, place, at) => sum + (this.#line.has(place) ? (estimates[at] ?? 0) : 0),
      this.#next,
    );
    for (;;) {
      signal.throwIfAborted();
      const stamped = await applicant.stamp(first);
      const taken = applicant.taken(stamped);
      if (taken === 0) return { stamped, first };
      await Promise.all(ahead.map(({ left }) => left));
      if (first === this.#next && !signal.aborted) {
        this.#next += taken;
        return { stamped, first };
      }
      applicant.discard(stamped);
      first = this.#next;
    }
  }
}
