import { parseTimestamp } from '../engine/timestamp';

/** Now, unless the address fixes the time; null if what it gives is no time. */
export function requestedTimestamp(): number | null {
  const requested = new URLSearchParams(location.search).get('deterministicTimestamp');
  return requested ? parseTimestamp(requested) : Date.now();
}

export function passwordsOf(files: readonly { password: string }[]): { passwords?: string[] } {
  const passwords = files.map(({ password }) => password);
  return passwords.some(Boolean) ? { passwords } : {};
}
