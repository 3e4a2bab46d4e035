import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { Checkbox, Choices } from '../../design/Choices';
import type { Output } from '../../engine/runTool';
import { AllPagesField, PagePicker } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { Artifacts } from '../../result/Artifacts';
import { ResultFiles } from '../../result/ResultFiles';
import { t } from '../convert/strings';
import { PlainText } from '../pdfToText/TextReport';
import { defineView } from '../toolView';
import { ENGLISH, lackOfLanguage, LanguagesField, type Languages } from './LanguagesField';

interface OcrSettings extends Languages {
  mode: NonNullable<ToolOptions['ocr']['mode']>;
  autoRotate: boolean;
  deskew: boolean;
  pages: string;
}

export default defineView<'ocr', OcrSettings>({
  initial: { ...ENGLISH, mode: 'skip-text', autoRotate: true, deskew: false, pages: '' },
  options: (settings) => ({ ...settings, pages: orAll(settings.pages) }),
  missing: lackOfLanguage,
  Pages: PagePicker,
  Settings: (props) => (
    <>
      <LanguagesField {...props} />
      <Choices
        {...bind(props, 'mode')}
        label={t('ocr.mode')}
        choices={choicesOf(t('ocr.modes', { returnObjects: true }))}
      />
      <Checkbox {...bind(props, 'autoRotate')} {...t('ocr.autoRotate', { returnObjects: true })} />
      <Checkbox {...bind(props, 'deskew')} {...t('ocr.deskew', { returnObjects: true })} />
      <AllPagesField {...props} />
    </>
  ),
  Report: OcrReport,
  asStep: {},
});

/** The pages look as they did, so it is the text that shows how well they were read. */
function OcrReport({ output }: { output: Output }) {
  const text = output.artifacts.find(({ kind }) => kind === 'ocr-text');
  return (
    <>
      {text && <PlainText file={text.file} title={t('ocr.text')} />}
      <Artifacts artifacts={output.artifacts} />
      <ResultFiles output={output} />
    </>
  );
}
