import { t } from 'i18next';
import { Choices } from '../../design/Choices';
import { TextField } from '../../design/TextField';
import { defineView } from '../toolView';
import { SPLIT_MODES, splitOptions, splitSettings, type SplitSettings } from './plan';
import { SplitPages } from './SplitPages';

const fields = {
  every: { type: 'number', min: 1 },
  ranges: { placeholder: '1-3, 4-10, 11-' },
  bookmarkLevel: { type: 'number', min: 1 },
  megabytes: { type: 'number', min: 0, step: 'any' },
};

export default defineView<'split', SplitSettings>({
  initial: { mode: 'every', every: '1', ranges: '', bookmarkLevel: '1', megabytes: '10' },
  options: splitOptions,
  missing: (settings) => (settings[settings.mode].trim() ? undefined : 'cuts'),
  Pages: SplitPages,
  Settings: ({ settings, settings: { mode }, change, faulty }) => (
    <>
      <Choices
        label={t('tools.split.mode')}
        choices={SPLIT_MODES.map((value) => ({ value, label: t(`tools.split.${value}.choice`) }))}
        value={mode}
        onChange={(mode) => change({ mode })}
      />
      <TextField
        key={mode}
        {...fields[mode]}
        label={t(`tools.split.${mode}.label`)}
        hint={t(`tools.split.${mode}.hint`)}
        invalid={faulty !== null && !faulty.startsWith('file')}
        value={settings[mode]}
        onChange={(text) => change({ [mode]: text })}
      />
    </>
  ),
  asStep: { settingsOf: splitSettings },
});
