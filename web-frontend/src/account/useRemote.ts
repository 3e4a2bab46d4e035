import { useCallback, useEffect, useState } from 'react';
import type { Failure } from '../engine/errors';
import { FailedRun } from '../live/failedRun';
import { read } from './api';

function failureOf(error: unknown): Failure {
  if (error instanceof FailedRun) return error.failure;
  throw error;
}

export interface Remote<T> {
  /** The last answer stays while the next is on its way. */
  data?: T;
  failure?: Failure;
  reload: () => void;
}

export function useRemote<T>(path: string, everySeconds?: number): Remote<T> {
  const [state, setState] = useState<Omit<Remote<T>, 'reload'>>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((last) => last + 1), []);
  useEffect(() => {
    let isWanted = true;
    read<T>(path).then(
      (data) => isWanted && setState({ data }),
      (error: unknown) => isWanted && setState({ failure: failureOf(error) }),
    );
    const timer =
      everySeconds && setInterval(() => document.hidden || reload(), 1000 * everySeconds);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [path, round, everySeconds, reload]);
  return { ...state, reload };
}

/** Something that the user asks of the server, one at a time. */
export function useAction() {
  const [state, setState] = useState<{ phase: 'idle' | 'busy' | 'done'; failure?: Failure }>({
    phase: 'idle',
  });
  async function run(action: () => Promise<unknown>) {
    if (state.phase === 'busy') return;
    setState({ phase: 'busy' });
    try {
      await action();
      setState({ phase: 'done' });
    } catch (error) {
      setState({ phase: 'idle', failure: failureOf(error) });
    }
  }
  return { ...state, run };
}
