import { t } from 'i18next';
import { bind, choicesOf } from '../../controls/bind';
import { Choices } from '../../design/Choices';
import { defineView } from '../toolView';
import { ValueTable } from './ValueTable';

export default defineView<'form-data', { format: 'json' | 'csv' }>({
  initial: { format: 'csv' },
  options: ({ format }) => ({ format }),
  Pages: ValueTable,
  Report: ValueTable,
  Settings: (props) => (
    <Choices
      {...bind(props, 'format')}
      label={t('tools.form-data.format')}
      choices={choicesOf(t('tools.form-data.formats', { returnObjects: true }))}
    />
  ),
});
