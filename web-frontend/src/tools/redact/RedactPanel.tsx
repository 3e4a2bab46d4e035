import { Check, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { bind, choicesOf } from '../../controls/bind';
import { toggled } from '../../controls/toggled';
import { Checkbox } from '../../design/Choices';
import { Disclosure } from '../../design/Disclosure';
import { secretField } from '../../design/secret';
import { coveringInput } from '../../design/Segments';
import { TextArea, TextField } from '../../design/TextField';
import type { ToolProps } from '../toolView';
import { Findings } from './Findings';
import type { Preset, RedactSettings } from './plan';

type Props = ToolProps<RedactSettings>;

const FOLDED = [
  'patterns',
  'matchCase',
  'wholeWord',
  'pages',
  'label',
  'keepAttachments',
  'removeUnreadableImages',
] as const;

export function RedactPanel(props: Props) {
  return (
    <div className="flex flex-col gap-3.5 lg:min-h-full">
      <SearchFields {...props} />
      <Findings />
    </div>
  );
}

export function SearchFields(props: Props) {
  const { t } = useTranslation();
  const { settings, faulty } = props;
  const inUse = FOLDED.filter((option) => settings[option])
    .map((option) => t(`tools.redact.${option}.label`))
    .join(', ');
  const lines = (option: 'terms' | 'patterns') => ({
    ...bind(props, option),
    ...secretField,
    ...t(`tools.redact.${option}`, { returnObjects: true }),
    invalid: faulty?.startsWith(option),
    className: '*:[textarea]:field-sizing-content *:[textarea]:max-h-32 *:[textarea]:resize-none',
  });

  return (
    <>
      <TextArea {...lines('terms')} />
      <Presets {...props} />
      <Disclosure label={t('tools.redact.options')} note={inUse}>
        <div className="grid grid-cols-2">
          <Checkbox {...bind(props, 'matchCase')} label={t('tools.redact.matchCase.label')} />
          <Checkbox {...bind(props, 'wholeWord')} label={t('tools.redact.wholeWord.label')} />
        </div>
        <TextArea {...lines('patterns')} dir="ltr" />
        <TextField
          {...bind(props, 'pages')}
          {...t('tools.redact.pages', { returnObjects: true })}
        />
        <TextField
          {...bind(props, 'label')}
          {...t('tools.redact.label', { returnObjects: true })}
        />
        {(['keepAttachments', 'removeUnreadableImages'] as const).map((option) => (
          <Checkbox
            key={option}
            {...bind(props, option)}
            {...t(`tools.redact.${option}`, { returnObjects: true })}
          />
        ))}
      </Disclosure>
    </>
  );
}

function Presets({ settings: { presets }, change }: Props) {
  const { t } = useTranslation();
  const choices = choicesOf<Preset>(t('tools.redact.presets', { returnObjects: true }));
  const all = choices.map(({ value }) => value);
  return (
    <div role="group" aria-label={t('tools.redact.findEvery')} className="flex flex-wrap gap-1.5">
      {choices.map(({ value, label }) => {
        const Icon = presets.includes(value) ? Check : Plus;
        return (
          <label
            key={value}
            className="relative flex min-h-7 items-center gap-1 rounded-full border pr-2.5 pl-2 text-xs font-medium hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft has-checked:text-accent"
          >
            <input
              type="checkbox"
              checked={presets.includes(value)}
              onChange={({ target }) =>
                change({ presets: toggled(all, presets, value, target.checked) })
              }
              className={coveringInput}
            />
            <Icon className="pointer-events-none size-3" strokeWidth={2.5} />
            {label}
          </label>
        );
      })}
    </div>
  );
}
