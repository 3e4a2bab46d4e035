import { useState } from 'react';
import { choicesOf } from '../../../controls/bind';
import { Checkbox } from '../../../design/Choices';
import { Disclosure } from '../../../design/Disclosure';
import { Select, TextArea, TextField } from '../../../design/TextField';
import { PropertyField } from '../../panel/PropertyField';
import type { PropertiesProps } from '../../plugin';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { withAddedValue } from '../fill/added';
import { useForm } from '../useForm';
import { addedIn, clashes, type NewField } from './names';

type Props = PropertiesProps<NewField>;
type Flag = 'required' | 'readOnly' | 'multiple';

const FONT_SIZES = [8, 9, 10, 11, 12, 14, 16, 18, 24];

export function FieldProperties(props: Props) {
  const { item, change } = props;
  const { kind, name, label = '' } = item.edit;
  const others = addedIn(useEditor().items.filter(({ key }) => key !== item.key));
  const inFile = useForm().value?.fields ?? [];
  const isTaken = [...others, ...inFile].some((other) => clashes(item.edit, other));
  const nameField = (
    <TextField
      label={t(kind === 'radio' ? 'fields.groupName' : 'fields.name')}
      hint={isTaken ? t('fields.taken') : kind === 'radio' ? t('fields.groupHint') : undefined}
      invalid={isTaken}
      value={name}
      onChange={(name) => change({ name })}
    />
  );
  if (!item.key) return nameField;
  return (
    <>
      {nameField}
      <TextField
        {...t('fields.tooltip', { returnObjects: true })}
        value={label}
        onChange={(label) => change({ label: label || undefined })}
      />
      {kind === 'text' && <OfText {...props} />}
      {(kind === 'checkbox' || kind === 'radio') && <OfTick {...props} />}
      {(kind === 'combo' || kind === 'list') && <OfChoice {...props} />}
      <div className="flex gap-6">
        <FlagBox {...props} flag="required" />
        <FlagBox {...props} flag="readOnly" />
      </div>
      <Disclosure label={t('fields.look')}>
        {(kind === 'text' || kind === 'combo' || kind === 'list') && <Lettering {...props} />}
        {(['borderColor', 'fill'] as const).map((property) => (
          <PropertyField
            key={property}
            {...{ property, item }}
            look={item.edit}
            change={(look) => change({ [property]: look[property] })}
          />
        ))}
      </Disclosure>
    </>
  );
}

function FlagBox({ item, change, flag }: Props & { flag: Flag }) {
  return (
    <Checkbox
      label={t(`fields.flags.${flag}`)}
      value={item.edit[flag] ?? false}
      onChange={(on) => change({ [flag]: on || undefined })}
    />
  );
}

function OfText({ item: { edit }, change }: Props) {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Select
          label={t('fields.layout')}
          choices={choicesOf(t('fields.layouts', { returnObjects: true }))}
          value={edit.comb ? 'comb' : edit.multiline ? 'multiline' : 'line'}
          onChange={(layout) =>
            change({
              multiline: layout === 'multiline' || undefined,
              comb: layout === 'comb' || undefined,
            })
          }
        />
        <TextField
          label={t(edit.comb ? 'fields.cells' : 'fields.maxLength')}
          inputMode="numeric"
          maxLength={4}
          value={edit.maxLength ?? ''}
          onChange={(text) => change({ maxLength: Number(text.replace(/\D/g, '')) || undefined })}
        />
      </div>
      <TextField
        label={t('fields.value')}
        value={typeof edit.value === 'string' ? edit.value : ''}
        onChange={(value) => change({ value: value || undefined })}
      />
    </>
  );
}

function OfTick({ item, change }: Props) {
  const { record } = useEditor();
  const { kind, name, choice = '', value } = item.edit;
  const tick = (on: boolean) =>
    record((items) => withAddedValue(items, name, on && (kind !== 'radio' || choice)));
  return (
    <>
      {kind === 'radio' && (
        <TextField
          {...t('fields.ownValue', { returnObjects: true })}
          value={choice}
          onChange={(choice) => change({ choice })}
        />
      )}
      <Checkbox label={t('fields.ticked')} value={value === true} onChange={tick} />
    </>
  );
}

function OfChoice(props: Props) {
  const { item, change } = props;
  const { kind, choices = [], value } = item.edit;
  // Blank lines and repeats stay in the field while it is being typed in.
  const [typed, setTyped] = useState<string>();
  const chosen = typeof value === 'string' ? value : '';
  return (
    <>
      <TextArea
        label={t('fields.choices')}
        rows={4}
        value={typed ?? choices.join('\n')}
        onChange={(text) => {
          const choices = [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);
          setTyped(text);
          change({ choices, value: choices.includes(chosen) ? chosen : undefined });
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Select
        label={t('fields.value')}
        choices={['', ...choices].map((value) => ({ value, label: value || t('fields.noValue') }))}
        value={chosen}
        onChange={(value) => change({ value: value || undefined })}
      />
      {kind === 'list' && <FlagBox {...props} flag="multiple" />}
    </>
  );
}

function Lettering({ item: { edit }, change }: Props) {
  const { fontSize = 0, align = 'left' } = edit;
  const sizes = [...new Set([0, ...FONT_SIZES, fontSize])].sort((a, b) => a - b);
  return (
    <div className="grid grid-cols-2 gap-3">
      <Select
        label={t('fields.fontSize')}
        choices={sizes.map((points) => ({
          value: String(points),
          label: points === 0 ? t('fields.autoSize') : t('fields.points', { points }),
        }))}
        value={String(fontSize)}
        onChange={(points) => change({ fontSize: Number(points) })}
      />
      <Select
        label={t('fields.align')}
        choices={choicesOf(t('fields.aligns', { returnObjects: true }))}
        value={align}
        onChange={(align) => change({ align })}
      />
    </div>
  );
}
