import { ImageOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../design/Button';
import { paramOf, type Failure } from '../../engine/errors';
import { useWorkbench } from '../../workbench/useWorkbench';
import { defineView } from '../toolView';
import { Desk } from './Desk';
import { MarkingPages } from './MarkingPages';
import { optionsOf, planOf, queryOf, type RedactSettings } from './plan';
import { RedactPanel, SearchFields } from './RedactPanel';
import { RedactReport, RedactSummary } from './RedactResult';

const OF_ONE_FILE = { plan: planOf([]), pages: '', removeUnreadableImages: false };

export default defineView<'redact', RedactSettings>({
  initial: {
    ...OF_ONE_FILE,
    terms: '',
    patterns: '',
    presets: [],
    matchCase: false,
    wholeWord: false,
    label: '',
    keepAttachments: false,
  },
  ofOneFile: OF_ONE_FILE,
  options: optionsOf,
  missing: (settings) =>
    settings.plan.now.marks.length === 0 && !queryOf(settings) ? 'marks' : undefined,
  fillsWindow: true,
  Provider: Desk,
  Pages: MarkingPages,
  Settings: RedactPanel,
  Remedy: RemoveImageWhole,
  Summary: RedactSummary,
  Report: RedactReport,
  asStep: {
    Settings: SearchFields,
    options: (settings) => withoutEmptyLists(optionsOf(settings)),
    missing: (settings) => (queryOf(settings) ? undefined : 'terms'),
    settingsOf: ({ terms = [], patterns = [], presets = [], ...same }) =>
      ({
        ...same,
        terms: [terms].flat().join('\n'),
        patterns: [patterns].flat().join('\n'),
        presets: [presets].flat(),
      }) as Partial<RedactSettings>,
  },
});

const withoutEmptyLists = (options: object) =>
  Object.fromEntries(
    Object.entries(options).filter(([, value]) => !Array.isArray(value) || value.length > 0),
  );

function RemoveImageWhole({ failure }: { failure: Failure }) {
  const { t } = useTranslation();
  const change = useWorkbench((bench) => bench.change);
  const start = useWorkbench((bench) => bench.start);
  if (paramOf(failure) !== 'removeUnreadableImages') return null;
  return (
    <Button
      icon={ImageOff}
      onClick={() => {
        change({ removeUnreadableImages: true });
        void start();
      }}
    >
      {t('tools.redact.removeWhole')}
    </Button>
  );
}
