import { t } from 'i18next';
import { Plus } from 'lucide-react';
import { bind, choicesOf } from '../controls/bind';
import { Button } from '../design/Button';
import { Checkbox, Choices } from '../design/Choices';
import { TextField } from '../design/TextField';
import { FileRow } from '../inputs/FileRow';
import type { Input } from '../inputs/input';
import { Awaiting } from '../live/Awaiting';
import { useReading } from '../live/useTrial';
import { useWorkbench } from '../workbench/useWorkbench';
import { defineView, type ToolProps } from './toolView';

interface Attachment {
  name: string;
  size: number | null;
  description: string | null;
  page: number | null;
}

interface AttachmentSettings {
  /** What the user asked for. Files after the PDF make it `add` whatever this says. */
  action: 'add' | 'extract' | 'remove';
  /** Those that are ticked; null for all. */
  names: string[] | null;
  description: string;
}

const actionOf = ({ action }: AttachmentSettings, inputs: readonly Input[]) =>
  inputs.length > 1 ? 'add' : action;

export default defineView<'attachments', AttachmentSettings>({
  initial: { action: 'add', names: null, description: '' },
  ofOneFile: { names: null },
  options(settings, inputs) {
    const action = actionOf(settings, inputs);
    return action === 'add'
      ? { action, description: settings.description || undefined }
      : { action, names: settings.names ?? undefined };
  },
  missing(settings, inputs) {
    if (actionOf(settings, inputs) === 'add') return inputs.length > 1 ? undefined : 'attachments';
    return settings.names?.length === 0 ? 'ticks' : undefined;
  },
  runLabel: (settings, inputs) => t(`tools.attachments.run.${actionOf(settings, inputs)}`),
  Pages: (props) => (
    <div className="space-y-4">
      <Attached {...props} />
      {actionOf(props.settings, props.inputs) === 'add' && <ToAttach {...props} />}
    </div>
  ),
  Settings: AttachmentFields,
});

function AttachmentFields(props: ToolProps<AttachmentSettings>) {
  const reorder = useWorkbench((bench) => bench.reorder);
  const action = actionOf(props.settings, props.inputs);
  return (
    <>
      <Choices
        label={t('controls.action')}
        choices={choicesOf(t('tools.attachments.actions', { returnObjects: true }))}
        value={action}
        onChange={(action) => {
          reorder(props.inputs.slice(0, 1));
          props.change({ action });
        }}
      />
      {action === 'add' && (
        <TextField
          {...bind(props, 'description')}
          {...t('tools.attachments.description', { returnObjects: true })}
        />
      )}
    </>
  );
}

function Attached({ inputs, settings, change }: ToolProps<AttachmentSettings>) {
  const reading = useReading<{ attachments: Attachment[] }>(inputs[0]);
  if (!reading.value) return <Awaiting reading={reading} />;
  const { attachments } = reading.value;
  const ticked = settings.names ?? attachments.map(({ name }) => name);
  return (
    <section className="card">
      <h2 className="px-5 py-4 font-semibold">
        {t('tools.attachments.attached', { count: attachments.length })}
      </h2>
      <ul>
        {attachments.map(({ name, ...facts }) => (
          <li key={name} className="border-t px-5 py-3 text-sm wrap-anywhere">
            {actionOf(settings, inputs) === 'add' ? (
              <>
                <p className="font-medium">{name}</p>
                <p className="mt-0.5 text-xs text-muted">{describe(facts)}</p>
              </>
            ) : (
              <Checkbox
                label={name}
                hint={describe(facts)}
                value={ticked.includes(name)}
                onChange={(on) => {
                  change({
                    names: on ? [...ticked, name] : ticked.filter((other) => other !== name),
                  });
                }}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function describe({ size, page, description }: Omit<Attachment, 'name'>): string {
  return [
    size === null ? t('inspect.unknownSize') : t('files.size', { size }),
    page !== null && t('tools.attachments.pinned', { page }),
    description,
  ]
    .filter(Boolean)
    .join(' · ');
}

function ToAttach({ inputs: [, ...files], browse }: ToolProps<AttachmentSettings>) {
  return (
    <section className="space-y-2 rounded-card border-2 border-dashed p-3">
      <h2 className="px-2 pt-1 font-semibold">{t('tools.attachments.toAttach')}</h2>
      {files.map((input) => (
        <FileRow key={input.id} input={input} />
      ))}
      <div className="flex flex-wrap items-center gap-3 p-2 text-sm text-muted">
        <Button icon={Plus} onClick={browse} className="text-ink">
          {t('tools.attachments.choose')}
        </Button>
        <span className="pointer-coarse:hidden">{t('files.orDrop', { count: 2 })}</span>
      </div>
    </section>
  );
}
