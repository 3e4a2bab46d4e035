import { LayoutList, ScanSearch } from 'lucide-react';
import { Button } from '../../../design/Button';
import { onSheet, placeOn, type Sheet } from '../../../viewer/sheet';
import type { Item } from '../../item';
import type { Mode } from '../../plugin';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import { useFilling } from '../fill/useFilling';
import type { FieldKind } from '../form';
import { ToolButton } from '../ToolButton';
import { useForm } from '../useForm';
import { FieldProperties } from './FieldProperties';
import { addedIn, toldApart, type NewField } from './names';
import { ProposalBoxes, ProposalList } from './Proposals';
import { fieldTool, KINDS } from './tools';
import { ProposalsProvider, useProposals } from './useProposals';

export const fieldsMode: Mode = {
  id: 'fields',
  icon: LayoutList,
  label: () => t('fields.label'),
  hint: () => t('fields.hint'),
  tools: [],
  kinds: {
    'add-field': {
      icon: ({ edit }) => KINDS[edit.kind].icon,
      name: ({ edit }) => t(`fields.kinds.${edit.kind}`),
      detail: ({ edit: { name, choice } }) =>
        choice ? t('fill.choiceOf', { label: name, choice }) : name,
      outlined: () => true,
      lacks,
      fresh: (edit, others) => toldApart(edit, addedIn(others)),
      Properties: FieldProperties,
    },
  },
  Provider: ProposalsProvider,
  Toolbar: FieldsBar,
  Panel: ProposalList,
  Layer: ({ sheet }) => (
    <>
      <OwnFields sheet={sheet} />
      <ProposalBoxes sheet={sheet} />
    </>
  ),
};

function lacks({ edit: { kind, name, choices, comb, maxLength } }: Item<NewField>) {
  if (!name.trim()) return t('fields.lacks.name');
  if ((kind === 'combo' || kind === 'list') && !choices?.length) return t('fields.lacks.choices');
  return comb && !maxLength ? t('fields.lacks.cells') : undefined;
}

function FieldsBar() {
  const { items, take } = useEditor();
  const { find, busy } = useProposals();
  const taken = [...(useForm().value?.fields ?? []), ...addedIn(items)].map(({ name }) => name);
  return (
    <>
      {(Object.keys(KINDS) as FieldKind[]).map((kind) => (
        <ToolButton key={kind} tool={fieldTool(kind, taken)} compact />
      ))}
      <Button
        icon={ScanSearch}
        aria-disabled={busy}
        onClick={() => {
          take(undefined);
          if (!busy) find();
        }}
        className="aria-disabled:cursor-progress sm:ml-2"
      >
        {t('fields.find')}
      </Button>
    </>
  );
}

/** Shows where the file has fields already, so that none is made twice. */
function OwnFields({ sheet }: { sheet: Sheet }) {
  return useFilling()
    .spots.filter(({ widget }) => widget.page === sheet.page && !widget.key)
    .map(({ widget }) => (
      <div
        key={widget.order}
        className="absolute bg-pen/10"
        style={placeOn(sheet, onSheet(sheet, widget))}
      />
    ));
}
