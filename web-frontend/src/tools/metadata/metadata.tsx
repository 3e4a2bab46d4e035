import { t } from 'i18next';
import { bind, choicesOf } from '../../controls/bind';
import { Choices } from '../../design/Choices';
import { defineView } from '../toolView';
import { changesOf, UNEDITED, type MetadataSettings } from './edits';
import { MetadataEditor } from './MetadataEditor';

export default defineView<'metadata', MetadataSettings>({
  initial: { action: 'set', ...UNEDITED },
  ofOneFile: UNEDITED,
  options: (settings) =>
    settings.action === 'set' ? { action: 'set', ...changesOf(settings) } : { action: 'remove' },
  missing: (settings) =>
    settings.action === 'set' && Object.keys(changesOf(settings)).length === 0
      ? 'changes'
      : undefined,
  Pages: MetadataEditor,
  Settings: (props) => (
    <Choices
      {...bind(props, 'action')}
      label={t('controls.action')}
      choices={choicesOf(t('tools.metadata.actions', { returnObjects: true }))}
    />
  ),
});
