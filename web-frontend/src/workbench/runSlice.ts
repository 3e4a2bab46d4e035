import type { StateCreator } from 'zustand';
import { countDeviceTask } from '../billing/allowance';
import { paramOf, type Failure } from '../engine/errors';
import type { Progress } from '../engine/host';
import { runTool, type Output } from '../engine/runTool';
import { lockOf } from '../inputs/input';
import { sideline } from '../live/runAside';
import { keepRecent } from '../local/keepRecent';
import { previewQueue } from '../preview/queue';
import { locationFor } from '../server/needs';
import { blamingFields, callOf, filesGiven, needsOfBench } from './call';
import { isCarried } from './carry';
import { requestedTimestamp } from './request';
import type { Bench, BenchSetup } from './store';

export type Run =
  | { phase: 'idle' | 'canceled' }
  | { phase: 'running'; progress: Progress }
  | { phase: 'failed'; failure: Failure }
  | { phase: 'done'; output: Output };

export interface RunSlice {
  run: Run;
  start: () => Promise<void>;
  cancel: () => void;
  /** Drops the run, whatever its phase, and keeps the files and settings. */
  backToSettings: () => void;
}

// The browser may still be saving a result that the user has just left.
export const DISCARD_DELAY_MILLIS = 60_000;

export const runSlice =
  ({ tool }: BenchSetup): StateCreator<Bench, [], [], RunSlice> =>
  (set, get) => {
    let current = new AbortController();

    const uploads = () => locationFor(needsOfBench(get())) === 'server';

    async function attempt(signal: AbortSignal): ReturnType<typeof runTool> {
      const timestampMillis = requestedTimestamp();
      if (timestampMillis === null) return { mishap: 'badTimestamp' };
      const request = { ...callOf(get()), timestampMillis };
      const onProgress = (progress: Progress) => {
        if (!signal.aborted && get().run.phase === 'running') {
          set({ run: { phase: 'running', progress } });
        }
      };
      if (uploads()) return get().runOnServer(request, signal, onProgress);
      return previewQueue.holdDuring(() =>
        sideline.standAsideFor(() => runTool(request, signal, onProgress)),
      );
    }

    function succeed(output: Output) {
      set({ run: { phase: 'done', output } });
      keepRecent(output.file, tool.name);
      if (!uploads()) countDeviceTask();
    }

    function fail(failure: Failure) {
      const state = lockOf(failure);
      const input = filesGiven(get())[faultyFile(failure)];
      if (state && input) get().updateInput(input.id, { state });
      set({ run: { phase: 'failed', failure: blamingFields(failure, get()) } });
    }

    return {
      run: { phase: 'idle' },
      async start() {
        if (get().run.phase === 'running') return;
        const { signal } = (current = new AbortController());
        const stage = uploads() ? 'connecting' : 'reading';
        set({ run: { phase: 'running', progress: { percent: 0, stage } } });
        try {
          const answer = await attempt(signal);
          if ('output' in answer) succeed(answer.output);
          else fail(answer);
        } catch (error) {
          if (!signal.aborted) throw error;
        }
      },
      cancel() {
        current.abort();
        set({ run: { phase: 'canceled' } });
        if (uploads()) void get().destroyCopies();
      },
      backToSettings() {
        const { run } = get();
        current.abort();
        if (run.phase === 'done' && !isCarried(run.output)) {
          setTimeout(run.output.discard, DISCARD_DELAY_MILLIS);
        }
        if (run.phase !== 'idle') set({ run: { phase: 'idle' } });
      },
    };
  };

/** The place of the file that the engine blames, or -1. */
export function faultyFile(failure: Failure): number {
  return Number(/^file\[(\d+)]$/.exec(paramOf(failure) ?? '')?.[1] ?? -1);
}
