import i18next from 'i18next';
import { CloudUpload } from 'lucide-react';
import { useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { ProgressBar } from '../design/ProgressBar';
import type { Progress } from '../engine/host';
import messages from '../i18n/en.json';
import { BeforeUpload } from '../server/notices';
import { FailureNotice } from './FailureNotice';
import type { Bench } from './store';
import { useBenchProspect, useWorkbench } from './useWorkbench';

/** At the foot of the settings; on a phone, of the window. */
export const runBarClass =
  'z-30 grid gap-3 border-t bg-surface p-4 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 lg:sticky lg:bottom-0 lg:rounded-b-card lg:p-5 lg:first:rounded-t-card lg:first:border-t-0';

function missing({ tool, view, inputs, settings }: Bench) {
  return inputs.length < tool.minFiles ? 'files' : view.missing?.(settings, inputs);
}

function wordsFor({ stage }: Progress): string {
  const known = Object.keys(messages.run.stage) as (keyof typeof messages.run.stage)[];
  return i18next.t(`run.stage.${known.find((name) => name === stage) ?? 'working'}`);
}

export function RunControls() {
  const { t } = useTranslation();
  const hintId = useId();
  const runButton = useRef<HTMLButtonElement>(null);
  const tool = useWorkbench((bench) => bench.tool);
  const run = useWorkbench((bench) => bench.run);
  const start = useWorkbench((bench) => bench.start);
  const cancel = useWorkbench((bench) => bench.cancel);
  const lacks = useWorkbench(missing);
  const { Remedy, fillsWindow } = useWorkbench((bench) => bench.view);
  const label = useWorkbench(({ view, settings, inputs }) => view.runLabel?.(settings, inputs));
  const prospect = useBenchProspect();
  const uploads = prospect.location === 'server';

  return (
    <div className={runBarClass}>
      {run.phase !== 'running' && <BeforeUpload prospect={prospect} />}
      {run.phase === 'failed' && <FailureNotice failure={run.failure} />}
      {run.phase === 'failed' && Remedy && <Remedy failure={run.failure} />}
      <Button
        ref={runButton}
        variant="primary"
        size="large"
        data-testid="run"
        icon={uploads ? CloudUpload : undefined}
        disabled={lacks !== undefined || !prospect.isClear}
        // Not `disabled`, which would drop the keyboard's focus as the run starts.
        aria-disabled={run.phase === 'running' || undefined}
        aria-describedby={hintId}
        onClick={() => void start()}
        className="aria-disabled:cursor-progress"
      >
        {run.phase === 'running' ? t('run.working') : (label ?? t(`tools.${tool.slug}.action`))}
      </Button>
      {run.phase === 'running' && (
        <Running
          progress={run.progress}
          onCancel={() => {
            cancel();
            runButton.current?.focus();
          }}
        />
      )}
      <p
        id={hintId}
        role="status"
        className={lacks || run.phase === 'canceled' ? 'text-center text-xs text-muted' : 'sr-only'}
      >
        {lacks && t(`run.missing.${lacks}`, { count: tool.minFiles })}
        {run.phase === 'canceled' && t('run.canceled')}
        {run.phase === 'running' && wordsFor(run.progress)}
      </p>
      {run.phase === 'idle' && !lacks && prospect.isClear && !fillsWindow && (
        <p
          className={`text-center text-xs text-balance text-muted ${uploads ? '' : 'max-lg:hidden'}`}
        >
          {t(`location.${prospect.location}Explained`)}
        </p>
      )}
    </div>
  );
}

function Running({ progress, onCancel }: { progress: Progress; onCancel: () => void }) {
  const { t } = useTranslation();
  return (
    <div className="flex items-center gap-4">
      <ProgressBar label={wordsFor(progress)} percent={progress.percent} />
      <Button onClick={onCancel}>{t('run.cancel')}</Button>
    </div>
  );
}
