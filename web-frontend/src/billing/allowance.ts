/** A guest's tasks on this device. The count never leaves it. */
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { offers, useSession } from '../account/session';
import { useNow } from '../app/useNow';

export const ALLOWANCE_KEY = 'pdfworks.allowance';

const dayOf = (millis: number) => new Date(millis).toISOString().slice(0, 10);

/** The day in UTC, a space, and the count. */
const useTally = create<string>(stored);

function stored(): string {
  try {
    return localStorage.getItem(ALLOWANCE_KEY) ?? '';
  } catch {
    return '';
  }
}

function countIn(tally: string, now: number): number {
  const [day, count] = tally.split(' ');
  return day === dayOf(now) ? Number(count) || 0 : 0;
}

export function countDeviceTask(): void {
  if (useSession.getState().isSignedIn || offers().guestTasks === Infinity) return;
  const now = Date.now();
  const tally = `${dayOf(now)} ${countIn(stored() || useTally.getState(), now) + 1}`;
  useTally.setState(tally, true);
  try {
    localStorage.setItem(ALLOWANCE_KEY, tally);
  } catch {
    // Then it lasts as long as the page.
  }
}

/** Only while the server answers, since nobody could sign up otherwise. */
export function useAllowanceIsSpent(): boolean {
  const isSignedIn = useSession((session) => session.isSignedIn);
  const isSpent = countIn(useTally(), useNow()) >= offers().guestTasks && !isSignedIn;
  const [isReachable, setReachable] = useState(navigator.onLine);
  useEffect(() => {
    if (!isSpent) return;
    const listening = new AbortController();
    const probe = () =>
      void fetch('/health/live', { cache: 'no-store' })
        .then(
          ({ ok }) => ok,
          () => false,
        )
        .then(setReachable);
    probe();
    for (const event of ['online', 'offline']) addEventListener(event, probe, listening);
    return () => listening.abort();
  }, [isSpent]);
  return isSpent && isReachable;
}
