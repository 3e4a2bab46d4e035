import { expect, type Page, type Request } from '@playwright/test';

/** What a test puts in every name, text and password that must not leave the page. */
export const TELLTALE = 'Zq7';

/** Everything that a page and its Workers send, from now on. */
export class Traffic {
  readonly #page: Page;
  readonly #requests: Request[] = [];
  readonly #sockets: string[] = [];

  constructor(page: Page) {
    this.#page = page;
    page.context().on('request', (request) => this.#requests.push(request));
    page.on('websocket', (socket) => this.#sockets.push(socket.url()));
  }

  /** Leaves the page first, which is when a beacon would go. */
  async expectOnlyStaticFiles(): Promise<void> {
    const address = new URL(this.#page.url());
    await this.#page.goto('about:blank');

    // A blob: URL names memory in this browser and never reaches a network.
    const sent = this.#requests.filter((request) => !request.url().startsWith('blob:'));
    expect(sent.map((request) => request.url())).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(this.#sockets).toEqual([]);
    for (const request of sent) {
      const url = request.url();
      const { origin, pathname, search } = new URL(url);
      expect({ origin, method: request.method(), body: request.postDataBuffer() }).toEqual({
        origin: address.origin,
        method: 'GET',
        body: null,
      });
      if (url !== address.href) expect(pathname + search).toMatch(/^\/assets\/[\w./-]{1,80}$/);
      expect(url + JSON.stringify(request.headers())).not.toMatch(new RegExp(TELLTALE, 'i'));
    }
  }
}
