/** For tests: what local storage needs of a browser. */
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

const session = new Map<string, string>();
const held: { name: string }[] = [];

vi.stubGlobal('localStorage', new Map());
vi.stubGlobal('sessionStorage', {
  getItem: (key: string) => session.get(key) ?? null,
  setItem: (key: string, value: string) => session.set(key, value),
  removeItem: (key: string) => session.delete(key),
});
vi.stubGlobal('navigator', {
  locks: {
    request: (name: string) => held.push({ name }),
    query: () => Promise.resolve({ held }),
  },
});

export function closeTab(): void {
  session.clear();
  held.length = 0;
}
