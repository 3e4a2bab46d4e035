import { useState } from 'react';
import { Checkbox } from '../../../design/Choices';
import { Select, TextField } from '../../../design/TextField';
import type { Sheet } from '../../../viewer/sheet';
import { textTool, tickTool } from '../../content/mode';
import type { EditOf } from '../../edits';
import type { Kind, Mode, PropertiesProps } from '../../plugin';
import { AutographPicture } from '../../signature/AutographPicture';
import { t } from '../../signature/strings';
import { AUTOGRAPH_KINDS } from '../../signature/useAutographs';
import { useEditor } from '../../useEditor';
import { useFilling } from '../fill/useFilling';
import { ToolButton } from '../ToolButton';
import { DATE_FORMATS, written } from './dates';
import { SignHere } from './SignHere';
import { SignPanel } from './SignPanel';
import { autographTool, dateTool, ICONS } from './tools';
import { SigningProvider, useSigning } from './useSigning';

type Signed = EditOf<'signature'> | EditOf<'initials'>;
type Dated = EditOf<'date'>;

const autograph = <E extends Signed>(): Kind<E> => ({
  icon: ({ edit }) => ICONS[edit.type],
  name: ({ edit }) => t(`sign.kinds.${edit.type}`),
  detail: ({ edit }) => (edit.pages ? t('sign.everyPage') : edit.text),
  handling: () => 'proportional',
  properties: ({ edit }) => (edit.image ? [] : ['color']),
  Properties: Repetition,
  StandIn: ({ item }) => <AutographPicture {...item.edit} />,
});

export const signMode: Mode = {
  id: 'sign',
  icon: ICONS.signature,
  label: () => t('sign.label'),
  hint: () => t('sign.hint'),
  tools: [],
  kinds: {
    signature: autograph(),
    initials: autograph(),
    date: {
      icon: () => ICONS.date,
      name: () => t('sign.kinds.date'),
      detail: ({ edit: { date, format } }) => date && format && written(date, format),
      properties: () => ['font', 'color'],
      Properties: Dating,
    },
  },
  Provider: SigningProvider,
  Toolbar: SignBar,
  Panel: SignPanel,
  Layer: SignatureFields,
};

function SignBar() {
  const { obtain } = useSigning();
  return (
    <>
      {AUTOGRAPH_KINDS.map((kind) => {
        const ask = () => obtain(kind).then((made) => made && autographTool(kind, made));
        return <ToolButton key={kind} tool={{ ...autographTool(kind), ask }} />;
      })}
      <ToolButton tool={dateTool} />
      <ToolButton tool={textTool} compact />
      <ToolButton tool={tickTool} compact />
    </>
  );
}

function SignatureFields({ sheet }: { sheet: Sheet }) {
  return useFilling()
    .spots.filter(({ field, widget }) => field.kind === 'signature' && widget.page === sheet.page)
    .map((spot) => <SignHere key={spot.id} {...{ spot, sheet }} />);
}

function Repetition<E extends Signed>({ item, change }: PropertiesProps<E>) {
  if (useEditor().reading.steps.count === 1) return null;
  return (
    <Checkbox
      label={t('sign.everyPage')}
      hint={t('sign.everyPageHint')}
      value={item.edit.pages !== undefined}
      onChange={(on) => change({ pages: on ? '1-last' : undefined } as Partial<E>)}
    />
  );
}

function Dating({ item: { edit }, change }: PropertiesProps<Dated>) {
  const { date = '', format = 'yyyy-mm-dd' } = edit;
  // While a day is half typed the field has no value, and the edit keeps the last whole one.
  const [typed, setTyped] = useState<string>();
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        type="date"
        label={t('sign.day')}
        max="9999-12-31"
        value={typed ?? date}
        onChange={(date) => {
          setTyped(date);
          if (date) change({ date });
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Select
        label={t('sign.format')}
        choices={DATE_FORMATS.map((value) => ({ value, label: written(date, value) }))}
        value={format}
        onChange={(format) => change({ format })}
      />
    </div>
  );
}
