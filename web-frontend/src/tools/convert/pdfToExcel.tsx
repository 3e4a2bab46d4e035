import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import { Select } from '../../design/TextField';
import { defineView } from '../toolView';
import { fromPdf, type Shared } from './fromPdf';
import { t } from './strings';

interface Own {
  oneSheet: boolean;
  includeText: boolean;
  numbers: NonNullable<ToolOptions['pdf-to-excel']['numbers']>;
}

const initial: Own = { oneSheet: false, includeText: false, numbers: 'auto' };

export default defineView<'pdf-to-excel', Shared & Own>(
  fromPdf('pdf-to-excel', initial, (props) => (
    <>
      <Checkbox {...bind(props, 'oneSheet')} {...t('excel.oneSheet', { returnObjects: true })} />
      <Checkbox
        {...bind(props, 'includeText')}
        {...t('excel.includeText', { returnObjects: true })}
      />
      <Select
        {...bind(props, 'numbers')}
        label={t('excel.numbers')}
        choices={choicesOf(t('excel.notations', { returnObjects: true }))}
      />
    </>
  )),
);
