import { PDFWorksError } from './error.ts';
import { pause, type CallOptions, type Transport } from './transport.ts';

export interface WaitOptions<Thing> extends Pick<CallOptions, 'signal'> {
  /** Default: none. The work goes on after it. */
  timeoutMillis?: number;
  onProgress?: (thing: Thing) => void;
}

/** What every kind of thing in the API has. */
export abstract class Resource<Thing> {
  protected abstract readonly path: string;
  protected readonly transport: Transport;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  get(id: string, call?: CallOptions): Promise<Thing> {
    return this.transport.json('GET', this.pathOf(id), undefined, call);
  }

  /** All of them, newest first, for `for await`. */
  list(call?: CallOptions): AsyncGenerator<Thing> {
    return this.transport.list(this.path, {}, call);
  }

  async delete(id: string, call?: CallOptions): Promise<void> {
    await this.transport.send('DELETE', this.pathOf(id), undefined, call);
  }

  protected pathOf(id: string, ...rest: string[]): string {
    return [this.path, ...[id, ...rest].map(encodeURIComponent)].join('/');
  }

  protected act(id: string, action: string, call?: CallOptions, body: object = {}): Promise<Thing> {
    return this.transport.json('POST', this.pathOf(id, action), body, call);
  }

  protected async until(
    id: string,
    hasEnded: (thing: Thing) => boolean,
    options: WaitOptions<Thing> = {},
  ): Promise<Thing> {
    const { signal, timeoutMillis = Infinity, onProgress } = options;
    const deadline = Date.now() + timeoutMillis;
    for (let millis = 50; ; millis = Math.min(1.5 * millis, 2000)) {
      const thing = await this.get(id, { signal });
      onProgress?.(thing);
      if (hasEnded(thing)) return thing;
      if (Date.now() >= deadline)
        throw new PDFWorksError({
          code: 'timeout',
          message: `${id} has not ended after ${timeoutMillis} ms.`,
        });
      await pause(Math.min(millis, deadline - Date.now()), signal);
    }
  }
}
