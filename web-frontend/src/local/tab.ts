/**
 * A tab's name and key are in sessionStorage, which outlasts a reload and goes with the tab. While
 * it shows any page of the app it holds a Web Lock of that name, so that its rows are left alone.
 */
const STORAGE_KEY = 'tab';

export interface Tab {
  id: string;
  /** An AES-256 key, in Base64. */
  key: string;
}

export const lockOf = (tab: string) => `local/${tab}`;

let held: string | undefined;

/** This tab, if it has ever stored anything. */
export function knownTab(): Tab | undefined {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  if (!stored) return undefined;
  const tab = JSON.parse(stored) as Tab;
  if (held !== tab.id) {
    held = tab.id;
    // Shared, since a duplicated tab starts with a copy of sessionStorage.
    void navigator.locks.request(lockOf(tab.id), { mode: 'shared' }, () => new Promise(() => null));
  }
  return tab;
}

export function thisTab(): Tab {
  const known = knownTab();
  if (known) return known;
  const key = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ id: crypto.randomUUID(), key }));
  return thisTab();
}

export function forgetTab(): void {
  sessionStorage.removeItem(STORAGE_KEY);
}
