import { Layers, Plus } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../batch/strings';
import type { ToolOptions } from '../catalogue/catalogue';
import { Button, buttonClass } from '../design/Button';
import { Notice } from '../design/Notice';
import { nextBatesNumber } from '../engine/batesIndex';
import type { Output } from '../engine/runTool';
import { SortableFiles } from '../inputs/SortableFiles';
import { Artifacts } from '../result/Artifacts';
import { ResultFiles } from '../result/ResultFiles';
import { defineView, type ToolProps } from '../tools/toolView';
import { BATCH_ROUTE, handToBatch } from '../workbench/carry';
import { BenchContext, useWorkbench } from '../workbench/useWorkbench';
import { Builder } from './Builder';
import { ImportError } from './exchange';
import { ExchangePanel } from './ExchangePanel';
import { rememberLastNumber } from './lastNumbers';
import { PresetPanel } from './PresetPanel';
import { extrasOf, isBates, lackOf, numberingOf, pipelineOf, type Step } from './step';

interface PipelineSettings {
  steps: readonly Step[];
}

type Props = ToolProps<PipelineSettings>;

export default defineView<'pipeline', PipelineSettings>({
  initial: { steps: [] },
  options: ({ steps }) => pipelineOf(steps) as ToolOptions['pipeline'],
  leadingFiles: ({ steps }) => extrasOf(steps),
  missing: ({ steps }) => lackOf(steps),
  alsoAccepts: ({ steps }) => steps[0]?.tool.accepts ?? [],
  outlastsFiles: true,
  Files: PipelineFiles,
  Pages: Steps,
  Settings: Keeping,
  Report: PipelineReport,
});

function PipelineFiles({ inputs, settings: { steps }, browse }: Props) {
  if (inputs.length === 0) {
    return (
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 card p-4 text-sm text-muted">
        <Button variant="primary" icon={Plus} onClick={browse}>
          {t('files.choose')}
        </Button>
        <p className="min-w-0 flex-1 basis-48">{t('builder.filesLater')}</p>
      </div>
    );
  }
  return (
    <>
      <SortableFiles inputs={inputs} compact />
      {inputs.length > 1 && steps.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-control bg-accent-soft p-3 text-sm">
          <p className="flex-1 basis-64">{t('builder.together')}</p>
          <Link
            href={BATCH_ROUTE + location.search}
            onClick={() => handToBatch({ inputs, steps })}
            className={buttonClass({})}
          >
            <Layers className="size-4" />
            {t('builder.eachAlone')}
          </Link>
        </div>
      )}
    </>
  );
}

/** A step's settings are fetched when it is made, and an import can be refused. */
function useLoading() {
  const [error, setError] = useState<string>();
  return {
    notice: error && <Notice tone="error">{error}</Notice>,
    load: <T,>(loading: Promise<T>, then: (loaded: T) => void) => {
      setError(undefined);
      loading.then(then, (cause: unknown) => {
        setError(cause instanceof ImportError ? cause.message : t('import.unavailable'));
      });
    },
  };
}

function Steps({ settings: { steps }, change, faulty }: Props) {
  const bench = use(BenchContext);
  const { notice, load } = useLoading();
  const append = (step: Step) => {
    // They may have changed while this one was loading.
    const { steps } = bench?.getState().settings as PipelineSettings;
    change({ steps: [...steps, step] });
  };
  return (
    <div className="space-y-3">
      <Builder
        {...{ steps, faulty }}
        onChange={(steps) => change({ steps })}
        onAdd={(step) => load(step, append)}
      />
      {notice}
    </div>
  );
}

function Keeping({ settings: { steps }, change }: Props) {
  const { notice, load } = useLoading();
  const onOpen = (opening: Promise<Step[]>) => load(opening, (steps) => change({ steps }));
  return (
    <>
      <PresetPanel {...{ steps, onOpen }} />
      <ExchangePanel {...{ steps, onOpen }} />
      {notice}
    </>
  );
}

function PipelineReport({ output }: { output: Output }) {
  const { steps } = useWorkbench((bench) => bench.settings) as PipelineSettings;
  // Taken once: remembering the last number moves the step's first one on.
  const [numbering] = useState(() => steps.filter(isBates).map(numberingOf).at(-1));
  useEffect(() => {
    if (!numbering) return;
    const next = nextBatesNumber(numbering.start, output.artifacts);
    void rememberLastNumber(numbering.prefix, next - 1);
  }, [numbering, output]);
  return (
    <>
      <Artifacts artifacts={output.artifacts} />
      <ResultFiles output={output} />
    </>
  );
}
