import { t } from 'i18next';
import { PagePicker, PagesField } from '../pages/PagePicker';
import { defineView } from './toolView';

export default defineView<'delete-pages', { pages: string }>({
  initial: { pages: '' },
  options: ({ pages }) => ({ pages }),
  missing: ({ pages }) => (pages.trim() ? undefined : 'pages'),
  Pages: (props) => <PagePicker {...props} mark="removed" />,
  Settings: (props) => <PagesField {...props} label={t('tools.delete-pages.pages')} />,
  asStep: {},
});
