import { bind } from '../../controls/bind';
import type { Paper } from '../../controls/paper';
import { PaperField } from '../../controls/PaperFields';
import { Checkbox } from '../../design/Choices';
import { defineView } from '../toolView';
import { t } from './strings';

export default defineView<'office-to-pdf', { pdfa: boolean; paper: Paper }>({
  initial: { pdfa: false, paper: 'a4' },
  options: (settings) => settings,
  Settings: (props) => (
    <>
      <Checkbox {...bind(props, 'pdfa')} {...t('office.pdfa', { returnObjects: true })} />
      <PaperField {...bind(props, 'paper')} label={t('office.paper')} hint={t('office.ownPaper')} />
    </>
  ),
  asStep: {},
});
