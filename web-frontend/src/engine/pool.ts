export interface Member {
  readonly started: Promise<void>;
  terminate(): void;
}

/** Lends out up to `size` Workers, starting them as they are needed. Other borrowers wait in line. */
export class Pool<T extends Member> {
  readonly #size: number;
  readonly #spawn: () => T;
  readonly #waiting = new Set<() => void>();
  #idle: T[] = [];
  #lent = 0;

  constructor(size: number, spawn: () => T) {
    this.#size = size;
    this.#spawn = spawn;
  }

  /** Starts Workers now, so that the next `count` runs do not wait for one. */
  warm(count = 1): void {
    const wanted = Math.min(count, this.#size - this.#lent);
    while (this.#idle.length < wanted) {
      const member = this.#spawn();
      this.#idle.push(member);
      member.started.catch(() => {
        this.#idle = this.#idle.filter((other) => other !== member);
        member.terminate();
      });
    }
  }

  /**
   * A Worker in the middle of a run hears no message, and one that failed cannot be trusted. So
   * when `signal` aborts or `work` throws, it is terminated and another takes its place.
   */
  async use<R>(signal: AbortSignal, work: (member: T) => Promise<R>): Promise<R> {
    signal.throwIfAborted();
    if (this.#lent < this.#size) this.#lent++;
    else await this.#turn(signal);
    try {
      signal.throwIfAborted();
      return await this.#lend(this.#idle.pop() ?? this.#spawn(), signal, work);
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#lent--;
    }
  }

  #turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.delete(next);
        reject(signal.reason as Error);
      };
      const next = () => {
        this.#waiting.delete(next);
        signal.removeEventListener('abort', leave);
        resolve();
      };
      this.#waiting.add(next);
      signal.addEventListener('abort', leave);
    });
  }

  async #lend<R>(member: T, signal: AbortSignal, work: (member: T) => Promise<R>): Promise<R> {
    const { promise: aborted, reject } = Promise.withResolvers<never>();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    try {
      const answer = await Promise.race([aborted, work(member)]);
      this.#idle.push(member);
      return answer;
    } catch (error) {
      member.terminate();
      throw error;
    } finally {
      signal.removeEventListener('abort', abort);
    }
  }
}
