import { Paperclip, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { t } from '../batch/strings';
import { typesAt } from '../catalogue/accepts';
import { Button, IconButton } from '../design/Button';
import { Notice } from '../design/Notice';
import { labelClass } from '../design/TextField';
import { FileFacts } from '../inputs/FileFacts';
import { newInput } from '../inputs/input';
import { batesLabel } from '../tools/stamps/batesRanges';
import { lastNumberOf, recallLastNumbers, useLastNumbers } from './lastNumbers';
import { inWords } from './SchemaField';
import {
  changed,
  inputsOf,
  isBates,
  numberingOf,
  settingsOf,
  stillWithheld,
  takesSecondFile,
} from './step';
import type { Step } from './step';

interface StepProps {
  step: Step;
  onChange: (step: Step) => void;
}

interface SettingsProps extends StepProps {
  faulty: string | null;
  /** Set where it is all that a batch does. */
  isAlone?: boolean;
}

export function StepSettings({ step, onChange, faulty, isAlone }: SettingsProps) {
  useLastNumbers();
  const { Settings } = step.view;
  const withheld = stillWithheld(step);
  return (
    <>
      {withheld.length > 0 && (
        <Notice tone="warning">
          {t('presets.withheld', { options: withheld.map(inWords).join(', ') })}{' '}
          <button
            type="button"
            onClick={() => onChange({ ...step, withheld: [] })}
            className="font-semibold underline underline-offset-4"
          >
            {t('presets.goWithout')}
          </button>
        </Notice>
      )}
      {takesSecondFile(step.tool) && <Extras {...{ step, onChange, isAlone }} />}
      {isBates(step) && <LastRun {...{ step, onChange }} />}
      {Settings && (
        <Settings
          inputs={inputsOf(step)}
          settings={settingsOf(step)}
          change={(change) => onChange(changed(step, change))}
          faulty={faulty}
          browse={() => undefined}
        />
      )}
    </>
  );
}

function LastRun({ step, onChange }: StepProps) {
  useEffect(() => {
    const recall = () => void recallLastNumbers();
    addEventListener('focus', recall);
    return () => removeEventListener('focus', recall);
  }, []);
  const numbering = numberingOf(step);
  const last = lastNumberOf(numbering.prefix);
  if (last === undefined) return null;
  const goesOn = numbering.start === last + 1;
  return (
    <Notice tone={goesOn ? 'info' : 'warning'} role="status">
      {t(goesOn ? 'bates.goesOn' : 'bates.ended', { last: batesLabel(last, numbering) })}{' '}
      {!goesOn && (
        <button
          type="button"
          onClick={() => onChange({ ...step, startTypedAfter: undefined })}
          className="font-semibold underline underline-offset-4"
        >
          {t('bates.goOn')}
        </button>
      )}
    </Notice>
  );
}

/** The files that go with every file. */
function Extras({
  step,
  step: { tool, extras },
  onChange,
  isAlone,
}: Omit<SettingsProps, 'faulty'>) {
  const picker = useRef<HTMLInputElement>(null);
  const isSingle = tool.maxFiles === 2;
  const role = (['watermark', 'attachments', 'compare', 'fill-form'] as const).find(
    (slug: string) => slug === tool.slug,
  );
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className={labelClass}>
        {t(isAlone && role === 'compare' ? 'extras.original' : `extras.${role ?? 'other'}`)}
      </legend>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="extra-input"
        accept={typesAt(tool, 1).join(',')}
        multiple={!isSingle}
        onChange={({ target }) => {
          const added = [...(target.files ?? [])].map((file) => newInput(file, ''));
          if (added.length > 0)
            onChange({ ...step, extras: isSingle ? added : [...extras, ...added] });
          target.value = '';
        }}
      />
      {extras.map((extra) => (
        <div
          key={extra.id}
          className="flex items-center gap-2 rounded-control border py-1 pr-1 pl-3"
        >
          <FileFacts file={extra.file} pageCount={null} />
          <IconButton
            icon={X}
            label={t('row.remove', { name: extra.file.name })}
            onClick={() =>
              onChange({
                ...step,
                extrasWanted: 0,
                extras: extras.filter((other) => other !== extra),
              })
            }
          />
        </div>
      ))}
      {(!isSingle || extras.length === 0) && (
        <Button icon={Paperclip} onClick={() => picker.current?.click()} className="w-full">
          {t('extras.choose')}
        </Button>
      )}
    </fieldset>
  );
}
