import { t } from 'i18next';
import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import { NumberField } from '../../design/NumberField';
import { Segments } from '../../design/Segments';
import { TextField } from '../../design/TextField';
import { PageForPagePreview } from '../../live/LivePreview';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { defineView } from '../toolView';
import { Placeholders } from './Placeholders';
import { LetteringFields, PlacementFields, type Lettering, type Placement } from './StampFields';

interface PageNumberSettings extends Lettering, Placement {
  format: string;
  start: number;
  numerals: NonNullable<ToolOptions['page-numbers']['numerals']>;
  mirror: boolean;
  pages: string;
}

export default defineView<'page-numbers', PageNumberSettings>({
  initial: {
    format: '{page}',
    start: 1,
    numerals: 'decimal',
    position: 'bottom-center',
    margin: 28,
    mirror: false,
    fontSize: 11,
    color: '#000000',
    bold: false,
    pages: '',
  },
  options: (settings) => ({ ...settings, pages: orAll(settings.pages) }),
  missing: ({ format }) => (format.trim() ? undefined : 'text'),
  Pages: PageForPagePreview,
  Settings: (props) => (
    <>
      <Placeholders>
        <TextField {...bind(props, 'format')} label={t('stamps.text')} />
      </Placeholders>
      <PlacementFields {...props} />
      <Checkbox
        {...bind(props, 'mirror')}
        {...t('tools.page-numbers.mirror', { returnObjects: true })}
      />
      <div className="grid grid-cols-[6rem_1fr] gap-3">
        <NumberField {...bind(props, 'start')} label={t('stamps.start')} />
        <Segments
          {...bind(props, 'numerals')}
          label={t('tools.page-numbers.numerals')}
          choices={choicesOf(t('tools.page-numbers.numeral', { returnObjects: true }))}
        />
      </div>
      <LetteringFields {...props} />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {},
});
