import { t } from 'i18next';
import { PagePicker, PagesField } from '../pages/PagePicker';
import { defineView } from './toolView';

export default defineView<'extract-pages', { pages: string }>({
  initial: { pages: '' },
  options: ({ pages }) => ({ pages }),
  missing: ({ pages }) => (pages.trim() ? undefined : 'pages'),
  Pages: PagePicker,
  Settings: (props) => <PagesField {...props} label={t('tools.extract-pages.pages')} />,
  asStep: {},
});
