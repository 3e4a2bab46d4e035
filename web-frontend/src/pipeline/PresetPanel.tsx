import { Check, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../batch/strings';
import { Button, IconButton } from '../design/Button';
import { Checkbox } from '../design/Choices';
import { Notice } from '../design/Notice';
import { TextField } from '../design/TextField';
import { Verbatim } from '../design/Verbatim';
import { newKey } from '../local/shelf';
import { secretsIn } from './exchange';
import { contentsOf, stepsOfPreset, usePresets, type Preset } from './presets';
import { jsonOf, type Step } from './step';

const LONGEST_NAME = 80;

interface PresetPanelProps {
  steps: readonly Step[];
  /** Settles with the steps, or with why there are none. */
  onOpen: (steps: Promise<Step[]>) => void;
}

export function PresetPanel({ steps, onOpen }: PresetPanelProps) {
  const { all, put, remove } = usePresets();
  const [name, setName] = useState('');
  const [withSecrets, setWithSecrets] = useState(false);
  const [notice, setNotice] = useState<ReactNode>();
  const named = (name: string) => all.find((preset) => preset.name === name.trim());
  const hasSecrets = steps.some((step) => secretsIn(jsonOf(step)).length > 0);

  async function store(preset: Preset) {
    const said = t('presets.saved', { name: preset.name });
    setNotice(
      (await put(preset)) ? (
        <p className="text-xs wrap-anywhere text-muted">{said}</p>
      ) : (
        <Notice tone="error">{t('presets.unsaved')}</Notice>
      ),
    );
  }

  function rename(preset: Preset, name: string) {
    if (name === '' || name === preset.name) return;
    if (named(name)) setNotice(<Notice tone="error">{t('presets.taken', { name })}</Notice>);
    else void store({ ...preset, name });
  }

  async function removeUndoably(preset: Preset) {
    await remove(preset);
    setNotice(
      <p className="text-xs wrap-anywhere text-muted">
        {t('presets.deleted', { name: preset.name })}{' '}
        <button
          type="button"
          onClick={() => void store(preset)}
          className="font-semibold text-ink underline underline-offset-4"
        >
          {t('presets.undo')}
        </button>
      </p>,
    );
  }

  return (
    <section className="space-y-3">
      <h2 className="text-sm font-semibold">{t('presets.title')}</h2>
      {all.length > 0 && (
        <ul aria-label={t('presets.title')} className="divide-y rounded-control border">
          {all.map((preset) => (
            <PresetRow
              key={preset.id}
              name={preset.name}
              onOpen={() => {
                setName(preset.name);
                setWithSecrets(preset.pipeline.steps.some((step) => secretsIn(step).length > 0));
                onOpen(stepsOfPreset(preset));
              }}
              onRename={(name) => rename(preset, name)}
              onDelete={() => void removeUndoably(preset)}
            />
          ))}
        </ul>
      )}
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          const id = named(name)?.id ?? newKey();
          void store({ id, name: name.trim(), ...contentsOf(steps, withSecrets) });
        }}
      >
        <TextField
          label={t('presets.name')}
          hideLabel
          placeholder={t('presets.name')}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={setName}
          className="min-w-0 flex-1"
        />
        <Button type="submit" disabled={steps.length === 0 || !name.trim()}>
          {t(named(name) ? 'presets.update' : 'presets.save')}
        </Button>
      </form>
      {hasSecrets && (
        <Checkbox
          {...t('presets.withSecrets', { returnObjects: true })}
          value={withSecrets}
          onChange={setWithSecrets}
        />
      )}
      <div role="status" className="empty:sr-only">
        {notice}
      </div>
    </section>
  );
}

interface PresetRowProps {
  name: string;
  onOpen: () => void;
  onRename: (name: string) => void;
  onDelete: () => void;
}

function PresetRow({ name, onOpen, onRename, onDelete }: PresetRowProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const isRenaming = typed !== null;

  function toggle() {
    if (isRenaming) onRename(typed.trim());
    setTyped(isRenaming ? null : name);
  }

  return (
    <li>
      <form
        className="flex items-center p-1"
        onSubmit={(event) => {
          event.preventDefault();
          toggle();
        }}
      >
        {isRenaming ? (
          <TextField
            label={t('presets.newName', { name })}
            hideLabel
            autoFocus
            maxLength={LONGEST_NAME}
            value={typed}
            onChange={setTyped}
            onKeyDown={({ key }) => {
              if (key === 'Escape') setTyped(null);
            }}
            className="min-w-0 flex-1"
          />
        ) : (
          <button
            type="button"
            onClick={onOpen}
            className="min-h-9 min-w-0 flex-1 truncate rounded-md px-2 text-left text-sm font-medium hover:bg-ink/5"
          >
            <Verbatim>{name}</Verbatim>
          </button>
        )}
        <IconButton
          type="submit"
          icon={isRenaming ? Check : Pencil}
          label={t(isRenaming ? 'presets.keepName' : 'presets.rename', { name })}
        />
        <IconButton icon={Trash2} label={t('presets.delete', { name })} onClick={onDelete} />
      </form>
    </li>
  );
}
