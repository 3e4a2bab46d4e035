import { ArrowRight, ScanSearch } from 'lucide-react';
import { Button } from '../../../design/Button';
import { Notice } from '../../../design/Notice';
import { FailureNotice } from '../../../workbench/FailureNotice';
import { useWorkbench } from '../../../workbench/useWorkbench';
import { textTool, tickTool } from '../../content/mode';
import { ItemProblems } from '../../panel/ItemProblems';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { useProposals } from '../fields/useProposals';
import { isBlank } from '../form';
import { useForm } from '../useForm';
import { Copies } from './Copies';
import { nameOf } from './FieldBox';
import { useFilling } from './useFilling';
import { itemAt } from './values';

export function FillPanel() {
  const { value: form, busy, failure } = useForm();
  const { spots } = useFilling();
  const takesTable = useWorkbench(
    ({ tool, inputs }) => tool.slug === 'fill-form' && (inputs.length > 1 || !!form?.fields.length),
  );
  if (failure) return <FailureNotice failure={failure} />;
  if (busy) {
    return (
      <p aria-busy className="text-sm text-muted">
        {t('fill.reading')}
      </p>
    );
  }
  return (
    <>
      {spots.length > 0 ? <Progress /> : <NoFields />}
      {takesTable && <Copies />}
    </>
  );
}

function Progress() {
  const { items, selected } = useEditor();
  const { stops, fields, current, valueOf, goTo } = useFilling();
  const blank = fields.filter((field) => isBlank(valueOf(field)));
  const wanting = blank.filter(({ required }) => required);
  const firstWanting = stops.find(({ field }) => field === wanting[0]);
  const item = current && itemAt(items, current);
  const { required, readOnly, maxLength, multiple } = current?.field ?? {};
  const facts = [
    required && t('fill.required'),
    readOnly && t('fill.readOnly'),
    maxLength && t('fill.longest', { count: maxLength }),
    multiple && t('fill.several'),
  ].filter(Boolean);
  return (
    <section className="space-y-3 text-sm">
      <h2 className="flex justify-between font-semibold">
        {t('fill.heading')}
        <span className="font-medium text-muted tabular-nums">
          {t('fill.filled', { filled: fields.length - blank.length, total: fields.length })}
        </span>
      </h2>
      {current && (
        <div className="rounded-control bg-sunken p-3 wrap-anywhere">
          <p dir="auto" translate="no" className="line-clamp-6">
            {nameOf(current)}
          </p>
          {facts.length > 0 && <p className="mt-1 text-xs text-muted">{facts.join(' · ')}</p>}
        </div>
      )}
      {current && <p className="text-xs text-muted pointer-coarse:hidden">{t('fill.keys')}</p>}
      {item && item !== selected && <ItemProblems item={item} />}
      {firstWanting && (
        <Button icon={ArrowRight} onClick={() => goTo(firstWanting)} className="w-full">
          {t('fill.wanting', { count: wanting.length })}
        </Button>
      )}
    </section>
  );
}

function NoFields() {
  const { take, setMode, reading } = useEditor();
  const { find } = useProposals();
  return (
    <Notice tone="info" heading={t('fill.none.heading')}>
      {t('fill.none.text')}
      <div className="mt-3 flex flex-wrap gap-2">
        {[textTool, tickTool].map((tool) => (
          <Button
            key={tool.id}
            icon={tool.icon}
            onClick={() => {
              take(tool);
              reading.comeIntoView();
              reading.focus();
            }}
          >
            {t(tool === textTool ? 'fill.none.addText' : 'fill.none.addTicks')}
          </Button>
        ))}
        <Button
          icon={ScanSearch}
          onClick={() => {
            setMode('fields');
            find();
            reading.comeIntoView();
            reading.focus();
          }}
        >
          {t('fields.find')}
        </Button>
      </div>
    </Notice>
  );
}
