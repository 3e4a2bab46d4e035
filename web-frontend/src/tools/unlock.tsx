import { t } from 'i18next';
import { defineView } from './toolView';

/** The password is asked for beside the file, as it is for every tool. */
export default defineView<'unlock', object>({
  initial: {},
  options: () => ({}),
  missing: (_, [input]) =>
    input?.state === 'locked' && !input.password ? 'filePassword' : undefined,
  Settings: () => <p className="text-sm text-muted">{t('tools.unlock.explained')}</p>,
  asStep: {},
});
