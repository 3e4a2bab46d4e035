import { LocateFixed, TextCursorInput } from 'lucide-react';
import { Button } from '../../../design/Button';
import type { Sheet } from '../../../viewer/sheet';
import { crossTool, textTool, tickTool } from '../../content/mode';
import type { EditOf } from '../../edits';
import type { Mode, PropertiesProps } from '../../plugin';
import { t } from '../../signature/strings';
import { isBlank, type Value } from '../form';
import { SignHere } from '../sign/SignHere';
import { FormProvider } from '../useForm';
import { FieldBox } from './FieldBox';
import { FillBar } from './FillBar';
import { FillPanel } from './FillPanel';
import { FillingProvider, useFilling } from './useFilling';
import type { Filled } from './values';

type Fill = EditOf<'fill'>;

export const fillMode: Mode = {
  id: 'fill',
  icon: TextCursorInput,
  label: () => t('fill.label'),
  hint: () => t('fill.hint'),
  tools: [textTool, tickTool, crossTool],
  kinds: {
    fill: {
      icon: () => TextCursorInput,
      name: ({ edit, label }: Filled) => label ?? edit.name,
      detail: wordsFor,
      handling: () => 'fixed',
      Properties: GoToField,
    },
  },
  Provider: ({ children }) => (
    <FormProvider>
      <FillingProvider>{children}</FillingProvider>
    </FormProvider>
  ),
  Toolbar: FillBar,
  Panel: FillPanel,
  Layer: Fields,
};

function wordsFor({ edit: { value }, secret }: Filled): string {
  if (isBlank(value as Value)) return t('fill.cleared');
  if (value === true) return t('fill.ticked');
  return secret ? '••••••' : [value].flat().join(', ');
}

function GoToField({ item }: PropertiesProps<Fill>) {
  const { spots, goTo } = useFilling();
  const spot = spots.find(({ field }) => field.name === item.edit.name);
  if (!spot) return null;
  return (
    <Button icon={LocateFixed} onClick={() => goTo(spot)}>
      {t('fill.goTo')}
    </Button>
  );
}

function Fields({ sheet }: { sheet: Sheet }) {
  return useFilling()
    .spots.filter(({ widget }) => widget.page === sheet.page)
    .map((spot) => {
      const Box = spot.field.kind === 'signature' ? SignHere : FieldBox;
      return <Box key={spot.id} {...{ spot, sheet }} />;
    });
}
