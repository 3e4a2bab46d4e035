import {
  AlignEndHorizontal,
  AlignEndVertical,
  AlignStartHorizontal,
  AlignStartVertical,
  Copy,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { Select, TextArea, TextField } from '../../design/TextField';
import type { FieldType, Party } from '../envelope';
import { t } from '../strings';
import type { Side } from './arrange';
import { DRAGGED_TYPE, KINDS, inkOfRecipient } from './kinds';
import type { Placing } from './usePlacing';

const SIDES = {
  left: AlignStartVertical,
  right: AlignEndVertical,
  top: AlignStartHorizontal,
  bottom: AlignEndHorizontal,
};

interface PanelProps {
  placing: Placing;
  parties: readonly Party[];
}

const choicesAmong = (parties: readonly Party[]) =>
  parties.flatMap(({ name, role }, at) =>
    role === 'cc' ? [] : [{ value: String(at + 1), label: name }],
  );

export function Palette({ placing, parties, children }: PanelProps & { children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex items-end gap-2">
        <Select
          label={t('placing.for')}
          className="min-w-0 flex-1"
          choices={choicesAmong(parties)}
          value={String(placing.recipient)}
          onChange={(place) => placing.setRecipient(Number(place))}
        />
        {children}
      </div>
      <div role="group" aria-label={t('placing.add')} className="grid grid-cols-2 gap-1.5">
        {(Object.keys(KINDS) as FieldType[]).map((type) => (
          <Button
            key={type}
            draggable
            icon={KINDS[type].icon}
            className="justify-start! border-l-4"
            style={{ borderLeftColor: inkOfRecipient(placing.recipient) }}
            onDragStart={(event) => event.dataTransfer.setData(DRAGGED_TYPE, type)}
            onClick={() => placing.addInView(type)}
          >
            {t(`types.${type}`)}
          </Button>
        ))}
        <Button className="col-span-2" onClick={() => placing.addInitialsEverywhere()}>
          {t('placing.everyPage')}
        </Button>
      </div>
      <p className="text-xs text-muted">
        {t('placing.add')}. {t('placing.hint')}
      </p>
    </div>
  );
}

export function Properties({ placing, parties }: PanelProps) {
  const { chosen, edit } = placing;
  const [field] = chosen;
  if (!field) return null;
  const isOne = chosen.length === 1;
  const people = choicesAmong(parties);
  const whose = people.find(({ value }) => value === String(field.recipient))?.value ?? '0';
  return (
    <div className="grid grid-cols-1 gap-3 border-t pt-3">
      <div className="flex items-center">
        <h2 className="flex-1 font-semibold">
          {isOne ? t(`types.${field.type}`) : t('placing.selected', { count: chosen.length })}
        </h2>
        <IconButton icon={Copy} label={t('placing.duplicate')} onClick={placing.duplicate} />
        <IconButton icon={Trash2} label={t('placing.delete')} onClick={placing.remove} />
      </div>
      {!isOne && (
        <div>
          {(Object.keys(SIDES) as Side[]).map((side) => (
            <IconButton
              key={side}
              icon={SIDES[side]}
              label={t(`placing.align.${side}`)}
              onClick={() => placing.align(side)}
            />
          ))}
        </div>
      )}
      <Select
        label={t('placing.whose')}
        choices={whose === '0' ? [{ value: whose, label: t('placing.nobody') }, ...people] : people}
        value={whose}
        onChange={(place) => edit({ recipient: Number(place) })}
      />
      {isOne && (
        <TextField
          label={t('placing.label')}
          maxLength={200}
          value={field.label}
          onChange={(label) => edit({ label }, 'label')}
        />
      )}
      {chosen.every(({ type }) => type === 'radio') && (
        <TextField
          label={t('placing.group')}
          hint={t('placing.groupHint')}
          maxLength={200}
          value={field.group}
          onChange={(group) => edit({ group }, 'group')}
        />
      )}
      {isOne && field.type === 'dropdown' && (
        <TextArea
          rows={4}
          label={t('placing.choices')}
          value={field.choices.join('\n')}
          onChange={(lines) => edit({ choices: lines.split('\n') }, 'choices')}
        />
      )}
      <Checkbox
        label={t('placing.required')}
        value={field.required}
        onChange={(required) => edit({ required })}
      />
      <Checkbox
        label={t('placing.repeats')}
        value={field.everyPage}
        onChange={(everyPage) => edit({ everyPage })}
      />
    </div>
  );
}
