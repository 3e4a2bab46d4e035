import { useRef, useState } from 'react';
import { Link } from 'wouter';
import { LocationBadge } from '../catalogue/LocationIndicator';
import { Checkbox } from '../design/Choices';
import { Disclosure } from '../design/Disclosure';
import { Notice } from '../design/Notice';
import { ImportError } from '../pipeline/exchange';
import { stepsOfPreset, usePresets } from '../pipeline/presets';
import { faultIn, isBates, joins, lackOfStep, stepTools, uploads } from '../pipeline/step';
import type { Step } from '../pipeline/step';
import { StepSettings } from '../pipeline/StepSettings';
import { ToolSelect } from '../pipeline/ToolSelect';
import { stepsFor } from './arrival';
import { useBatch } from './store';
import { t } from './strings';

/** What to do with every file: one tool, or a pipeline. */
export function Operation() {
  const { steps, choice, byFolder, faulty, choose, changeStep, group } = useBatch();
  const presets = usePresets().all;
  const [error, setError] = useState<string>();
  const latest = useRef('');
  const [only] = steps.length === 1 ? steps : [];

  async function onChoice(value: string) {
    latest.current = value;
    setError(undefined);
    choose(value, []);
    try {
      const preset = presets.find(({ id }) => id === value);
      const steps = await (preset ? stepsOfPreset(preset) : stepsFor(value));
      if (latest.current === value) choose(value, steps);
    } catch (cause) {
      setError(cause instanceof ImportError ? cause.message : t('import.unavailable'));
    }
  }

  const isCarried = choice === '' && steps.length > 0;
  return (
    <>
      <ToolSelect
        label={t('operation.label')}
        tools={stepTools}
        choices={[
          { value: '', label: t(isCarried ? 'operation.carried' : 'builder.choose') },
          ...presets.map(({ id, name }) => ({ value: id, label: name, group: t('presets.title') })),
        ]}
        value={choice}
        onChange={(value) => void onChoice(value)}
      />
      {error && <Notice tone="error">{error}</Notice>}
      {choice === '' && !isCarried && (
        <p className="text-sm text-muted">
          {t('operation.several')}{' '}
          <Link href="/pipeline" className="font-semibold text-ink underline underline-offset-4">
            {t('operation.build')}
          </Link>
        </p>
      )}
      {steps.some(joins) && (
        <Checkbox
          {...t('operation.byFolder', { returnObjects: true })}
          value={byFolder}
          onChange={group}
        />
      )}
      {only ? (
        <StepSettings key={only.id} step={only} isAlone faulty={faulty} onChange={changeStep} />
      ) : (
        steps.map((step, index) => (
          <FoldedStep key={step.id} {...{ step, index }} faulty={faultIn(faulty, index)} />
        ))
      )}
      {!only && steps.some(({ tool }) => tool.slug === 'redact') && (
        <Notice tone="info">{t('operation.unreviewed')}</Notice>
      )}
    </>
  );
}

function FoldedStep({ step, index, faulty }: { step: Step; index: number; faulty: string | null }) {
  const changeStep = useBatch((batch) => batch.changeStep);
  const [startsOpen] = useState(isBates(step) || faulty !== null || lackOfStep(step) !== undefined);
  return (
    <Disclosure
      label={t('builder.step', { name: step.tool.name, number: index + 1 })}
      open={startsOpen}
    >
      {uploads(step) && <LocationBadge location="server" />}
      <StepSettings {...{ step, faulty }} onChange={changeStep} />
    </Disclosure>
  );
}
