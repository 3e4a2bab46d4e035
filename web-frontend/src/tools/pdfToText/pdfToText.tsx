import { t } from 'i18next';
import { bind } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import { useChosenPage } from '../../live/useChosenPage';
import { useTrial } from '../../live/useTrial';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { Pane } from '../../viewer/Pane';
import { Viewer } from '../../viewer/Viewer';
import { defineView, type ToolProps } from '../toolView';
import { PageText, TextReport } from './TextReport';

interface TextSettings {
  joinLines: boolean;
  pages: string;
}

export default defineView<'pdf-to-text', TextSettings>({
  initial: { joinLines: false, pages: '' },
  options: (settings) => ({ ...settings, pages: orAll(settings.pages) }),
  Pages: TextOfPage,
  Settings: (props) => (
    <>
      <Checkbox
        {...bind(props, 'joinLines')}
        {...t('tools.pdf-to-text.joinLines', { returnObjects: true })}
      />
      <AllPagesField {...props} />
    </>
  ),
  Report: TextReport,
});

function TextOfPage({ inputs: [input], settings }: ToolProps<TextSettings>) {
  const { steps, page, trial } = useChosenPage(input, settings.pages);
  const { value, failure, busy } = useTrial(trial, ({ file }) => file.text());
  if (input?.state !== 'open') return null;
  return (
    <Viewer {...steps} busy={busy} failure={failure}>
      <Pane preview={input.preview} page={page} label={t('viewer.original')} />
      <div
        role="group"
        aria-label={t('tools.pdf-to-text.text')}
        tabIndex={0}
        className="overflow-y-auto bg-surface p-4 -outline-offset-2!"
      >
        {value !== undefined && <PageText text={value} />}
      </div>
    </Viewer>
  );
}
