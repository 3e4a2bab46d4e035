import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Failure } from '../engine/errors';
import { failureOf } from './runAside';

const TYPING_PAUSE_MILLIS = 120;

export interface Live<T> {
  /** Only ever the answer for the current key. */
  value?: T;
  /** Stays while the next attempt runs, so that it does not blink at each keystroke. */
  failure?: Failure;
  busy: boolean;
}

/**
 * Does `work` again whenever `key` has changed and come to rest; not at all while it is null.
 * `signal` aborts at the next change, which both ends the work and frees what it made.
 */
export function useLive<T>(
  key: string | null,
  work: (signal: AbortSignal, soFar: (value: T) => void) => Promise<T>,
  pauseMillis = TYPING_PAUSE_MILLIS,
): Live<T> {
  // Not the key itself: one that comes back finds its earlier answer freed.
  const turn = useMemo(() => (key === null ? null : { key }), [key]);
  const [last, setLast] = useState<Live<T> & { turn: object }>();
  const start = useEffectEvent(work);

  useEffect(() => {
    if (!turn) return;
    const wanted = new AbortController();
    const show = (live: Live<T>) => {
      if (!wanted.signal.aborted) setLast({ ...live, turn });
    };
    const timer = setTimeout(() => {
      start(wanted.signal, (value) => show({ value, busy: true })).then(
        (value) => show({ value, busy: false }),
        (error: unknown) => show({ failure: failureOf(error), busy: false }),
      );
    }, pauseMillis);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [turn, pauseMillis]);

  if (!turn) return { busy: false };
  return last?.turn === turn ? last : { failure: last?.failure, busy: true };
}
