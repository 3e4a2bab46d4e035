import { useEffect } from 'react';
import { paramOf } from '../engine/errors';
import type { Output } from '../engine/runTool';
import type { Input } from '../inputs/input';
import { useWorkbench } from '../workbench/useWorkbench';
import { jsonOf, runAside } from './runAside';
import { standInFor, type Source } from './standIn';
import { useLive, type Live } from './useLive';

/** A run of the page's own tool, made only to be shown. */
export interface Trial {
  sources: readonly Source[];
  /** In place of some of the options that the settings give. */
  overrides?: object;
}

/** Runs the trial again as the settings change, and marks the field that the engine refuses. */
export function useTrial<T>(
  trial: Trial | null,
  read: (output: Output, signal: AbortSignal) => Promise<T>,
): Live<T> {
  const { slug } = useWorkbench((bench) => bench.tool);
  const view = useWorkbench((bench) => bench.view);
  const inputs = useWorkbench((bench) => bench.inputs);
  const settings = useWorkbench((bench) => bench.settings);
  const doubt = useWorkbench((bench) => bench.doubt);

  const sources = trial?.sources ?? [];
  const canRun = sources.length > 0 && sources.every(({ input }) => input.state === 'open');
  // Apart from the run, so that typing does not start on a large file again and again.
  const standIns = useLive(
    canRun ? JSON.stringify(sources.map(({ input, pages }) => [input.id, pages])) : null,
    (signal) => Promise.all(sources.map((source) => standInFor(source, signal))),
  );

  const files = standIns.value;
  const options = { ...view.options(settings, inputs), ...trial?.overrides };
  const run = useLive(files ? JSON.stringify(options) : null, async (signal) =>
    read(await runAside(slug, files ?? [], options, signal), signal),
  );

  const param = run.failure ? paramOf(run.failure) : null;
  useEffect(() => {
    doubt(param);
    return () => doubt(null);
  }, [doubt, param]);

  return files ? run : { failure: standIns.failure, busy: standIns.busy };
}

/** What the page's tool says of this file when it is asked only to look. */
export function useReading<T>(
  input: Input | undefined,
  options: object = { action: 'read' },
): Live<T> {
  const { slug } = useWorkbench((bench) => bench.tool);
  const files = input?.state === 'open' ? [input] : [];
  return useLive(files[0] ? String(files[0].id) : null, async (signal) =>
    jsonOf<T>(await runAside(slug, files, options, signal)),
  );
}
