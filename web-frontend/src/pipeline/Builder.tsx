import { t as common } from 'i18next';
import { ArrowDown, ArrowUp, ChevronRight, Plus, X } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { t } from '../batch/strings';
import { LocationBadge } from '../catalogue/LocationIndicator';
import { ToolIcon } from '../catalogue/ToolIcon';
import { useAnnouncer } from '../design/Announcer';
import { Button, IconButton } from '../design/Button';
import { MOST_STEPS } from './exchange';
import { faultIn, lackOfStep, newStep, stepTools, uploads, type Step } from './step';
import { StepSettings } from './StepSettings';
import { ToolSelect } from './ToolSelect';

interface BuilderProps {
  steps: readonly Step[];
  faulty: string | null;
  onChange: (steps: readonly Step[]) => void;
  onAdd: (step: Promise<Step>) => void;
}

export function Builder({ steps, faulty, onChange, onAdd }: BuilderProps) {
  const { announce, announcer } = useAnnouncer();
  const [slug, setSlug] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  const chosen = stepTools.find((tool) => tool.slug === slug);

  function move(step: Step, to: number) {
    if (to < 0 || to >= steps.length) return;
    onChange(steps.filter((other) => other !== step).toSpliced(to, 0, step));
    announce(t('builder.moved', { name: step.tool.name, number: to + 1 }));
  }

  return (
    <section className="space-y-3">
      <h2 ref={heading} tabIndex={-1} className="headline text-2xl outline-none">
        {t('builder.title')}
      </h2>
      {steps.length === 0 && <p className="text-sm text-muted">{t('builder.invitation')}</p>}
      <ol aria-label={t('builder.title')} className="space-y-2 empty:hidden">
        {steps.map((step, index) => (
          <StepCard
            key={step.id}
            {...{ step, index, faulty }}
            isLast={index === steps.length - 1}
            onChange={(next) => onChange(steps.with(index, next))}
            onMove={(by) => move(step, index + by)}
            onRemove={() => {
              onChange(steps.toSpliced(index, 1));
              heading.current?.focus({ preventScroll: true });
            }}
          />
        ))}
      </ol>
      <form
        className="flex gap-2 rounded-card border-2 border-dashed p-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (chosen) onAdd(newStep(chosen));
          announce(t('builder.moved', { name: chosen?.name, number: steps.length + 1 }));
        }}
      >
        <ToolSelect
          label={t('builder.next')}
          hideLabel
          tools={stepTools}
          choices={[{ value: '', label: t('builder.choose') }]}
          value={slug}
          onChange={setSlug}
          className="min-w-0 flex-1"
        />
        <Button type="submit" icon={Plus} disabled={!chosen || steps.length >= MOST_STEPS}>
          {t('builder.add')}
        </Button>
      </form>
      {announcer}
    </section>
  );
}

interface StepCardProps {
  step: Step;
  index: number;
  isLast: boolean;
  faulty: string | null;
  onChange: (step: Step) => void;
  onMove: (by: number) => void;
  onRemove: () => void;
}

function StepCard({ step, index, isLast, faulty, onChange, onMove, onRemove }: StepCardProps) {
  const id = useId();
  const [isFolded, setFolded] = useState(false);
  const { tool } = step;
  const lack = lackOfStep(step);
  const isBlamed = faulty?.startsWith(`steps[${index}]`) ?? false;
  const isOpen = !isFolded || isBlamed;
  const named = { name: tool.name, number: index + 1 };
  return (
    <li className={`card ${isBlamed ? 'border-danger' : ''}`}>
      <div className="flex flex-wrap items-center justify-end p-2">
        <h3 className="min-w-0 flex-1 basis-48">
          <button
            type="button"
            aria-expanded={isOpen}
            aria-controls={id}
            onClick={() => setFolded(isOpen)}
            className="flex w-full items-center gap-2.5 rounded-control p-1 text-left"
          >
            <ChevronRight className={`size-4 shrink-0 text-muted ${isOpen ? 'rotate-90' : ''}`} />
            <ToolIcon tool={tool} className="size-9! rounded-lg!" />
            <span className="min-w-0">
              <span className="block font-semibold">{t('builder.step', named)}</span>
              {lack && (
                <span className="block text-xs text-caution">{common(`run.missing.${lack}`)}</span>
              )}
            </span>
          </button>
        </h3>
        {uploads(step) && <LocationBadge location="server" />}
        <div className="flex">
          <IconButton
            icon={ArrowUp}
            label={t('builder.earlier', named)}
            aria-disabled={index === 0}
            onClick={() => onMove(-1)}
          />
          <IconButton
            icon={ArrowDown}
            label={t('builder.later', named)}
            aria-disabled={isLast}
            onClick={() => onMove(1)}
          />
          <IconButton icon={X} label={t('builder.remove', named)} onClick={onRemove} />
        </div>
      </div>
      <div id={id} hidden={!isOpen} className="border-t p-5">
        <div className="max-w-md space-y-5">
          <StepSettings {...{ step, onChange }} faulty={faultIn(faulty, index)} />
        </div>
      </div>
    </li>
  );
}
