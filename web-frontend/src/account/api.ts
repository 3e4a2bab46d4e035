/** The routes of accounts, by their paths under /internal. */
import type { Usage } from '../billing/plan';
import { hasStatus, json, openSession } from '../server/http';
import { setProfile, useSession, type Profile } from './session';

export const read = <T>(path: string) => noticingSignOut(json<T>(`/internal${path}`));

/** For a route that needs no session. */
export const knock = <T>(path: string, body: object) =>
  json<T>(`/internal${path}`, { method: 'POST', body: JSON.stringify(body) });

export function change<T>(
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body: object = {},
) {
  const send = () => json<T>(`/internal${path}`, { method, body: JSON.stringify(body) });
  return noticingSignOut(openSession().then(send));
}

function noticingSignOut<T>(asking: Promise<T>): Promise<T> {
  return asking.catch((error: unknown) => {
    if (hasStatus(error, 401)) setProfile(undefined);
    throw error;
  });
}

/** Rejects only if the server has not said whether anyone is signed in. */
export async function loadProfile(): Promise<void> {
  try {
    setProfile(await read<Profile>('/account'));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
  }
}

/** Where it fails, the run itself will say why. */
export async function loadUsage(): Promise<void> {
  if (!useSession.getState().isSignedIn) return;
  useSession.setState({ usage: await read<Usage>('/usage').catch(() => undefined) });
}

/** With a new page, so that nothing of the former owner's stays on it. */
export function startAfresh(path: string): void {
  location.assign(path);
}
