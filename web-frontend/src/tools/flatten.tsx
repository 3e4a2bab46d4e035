import { t } from 'i18next';
import { bind } from '../controls/bind';
import { Checkbox } from '../design/Choices';
import { PageForPagePreview } from '../live/LivePreview';
import { AllPagesField } from '../pages/PagePicker';
import { orAll } from '../pages/pageRanges';
import { defineView } from './toolView';

export default defineView<'flatten', { fields: boolean; annotations: boolean; pages: string }>({
  initial: { fields: true, annotations: true, pages: '' },
  options: ({ pages, ...what }) => ({ ...what, pages: orAll(pages) }),
  missing: ({ fields, annotations }) => (fields || annotations ? undefined : 'toFlatten'),
  Pages: PageForPagePreview,
  Settings: (props) => (
    <>
      <Checkbox
        {...bind(props, 'fields')}
        {...t('tools.flatten.fields', { returnObjects: true })}
      />
      <Checkbox
        {...bind(props, 'annotations')}
        {...t('tools.flatten.annotations', { returnObjects: true })}
      />
      <AllPagesField {...props} />
    </>
  ),
});
