import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../design/Button';
import { TextField } from '../../design/TextField';
import { Awaiting } from '../../live/Awaiting';
import { sourceFor } from '../../live/standIn';
import { TrialFailure } from '../../live/TrialFailure';
import { useReading, useTrial } from '../../live/useTrial';
import type { ToolProps } from '../toolView';
import { changesOf, FIELDS, type CustomField, type Metadata, type MetadataSettings } from './edits';

type EditorProps = ToolProps<MetadataSettings>;

export function MetadataEditor(props: EditorProps) {
  const { t } = useTranslation();
  const {
    inputs: [input],
    settings,
    change,
    faulty,
  } = props;
  const reading = useReading<Metadata>(input);
  const removing = settings.action === 'remove';
  const isEdited = input && !removing && Object.keys(changesOf(settings)).length > 0;
  const { failure } = useTrial(isEdited ? { sources: [sourceFor(input, [1])] } : null, () =>
    Promise.resolve(),
  );
  const own = reading.value;
  if (!own) return <Awaiting reading={reading} />;

  return (
    <fieldset
      disabled={removing}
      aria-label={t('inspect.properties')}
      className="min-w-0 space-y-5 card p-5 disabled:[&_input]:line-through"
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            {...t(`tools.metadata.fields.${field}`, { returnObjects: true })}
            invalid={faulty === field}
            value={removing ? own[field] : (settings.fields[field] ?? own[field])}
            onChange={(text) => change({ fields: { ...settings.fields, [field]: text } })}
          />
        ))}
      </div>
      <CustomFields {...props} own={own.custom} />
      <TrialFailure failure={failure} />
      {own.hasXmp && (
        <p className="text-xs text-muted">{t(`tools.metadata.xmp.${settings.action}`)}</p>
      )}
    </fieldset>
  );
}

const row = 'grid grid-cols-[2fr_3fr_auto] items-center gap-2 *:min-w-0';

function CustomFields({
  own,
  settings: { changed, added },
  change,
}: EditorProps & { own: CustomField[] }) {
  const { t } = useTranslation();
  const setOwn = (name: string, value: string) =>
    change({ changed: [...changed.filter((field) => field.name !== name), { name, value }] });
  return (
    <div className="space-y-2 border-t pt-4">
      <h2 className="text-sm font-semibold">{t('tools.metadata.custom')}</h2>
      {own.map(({ name, value }) => (
        <div key={name} className={row}>
          <p aria-hidden className="text-sm wrap-anywhere">
            {name}
          </p>
          <TextField
            label={name}
            hideLabel
            placeholder={t('tools.metadata.willGo')}
            value={changed.find((field) => field.name === name)?.value ?? value}
            onChange={(value) => setOwn(name, value)}
          />
          <IconButton
            icon={X}
            label={t('files.remove', { name })}
            onClick={() => setOwn(name, '')}
          />
        </div>
      ))}
      {added.map((field, index) => (
        <div key={index} className={row}>
          {(['name', 'value'] as const).map((part) => (
            <TextField
              key={part}
              label={t(`tools.metadata.new.${part}`, { number: index + 1 })}
              hideLabel
              placeholder={t(`tools.metadata.${part}`)}
              autoFocus={part === 'name' && !field.name}
              value={field[part]}
              onChange={(text) => change({ added: added.with(index, { ...field, [part]: text }) })}
            />
          ))}
          <IconButton
            icon={X}
            label={t('tools.metadata.new.remove', { number: index + 1 })}
            onClick={() => change({ added: added.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => change({ added: [...added, { name: '', value: '' }] })}>
        {t('tools.metadata.add')}
      </Button>
    </div>
  );
}
