import { t } from 'i18next';
import { Choices } from '../design/Choices';
import { PagePicker, PagesField } from '../pages/PagePicker';
import { defineView } from './toolView';

const turns = [
  { name: 'right', degrees: 90 },
  { name: 'left', degrees: -90 },
  { name: 'half', degrees: 180 },
] as const;

export default defineView<'rotate', { degrees: number; pages: string }>({
  initial: { degrees: 90, pages: '' },
  options: ({ degrees, pages }) => (pages.trim() ? { degrees, pages } : { degrees }),
  Pages(props) {
    const { degrees, pages } = props.settings;
    return <PagePicker {...props} turnOf={(picked) => (picked || !pages.trim() ? degrees : 0)} />;
  },
  Settings: (props) => (
    <>
      <Choices<number>
        label={t('tools.rotate.direction')}
        choices={turns.map(({ name, degrees }) => ({
          value: degrees,
          label: t(`tools.rotate.${name}`),
        }))}
        value={props.settings.degrees}
        onChange={(degrees) => props.change({ degrees })}
      />
      <PagesField {...props} label={t('tools.rotate.pages')} placeholder={t('pages.all')} />
    </>
  ),
  asStep: {},
});
