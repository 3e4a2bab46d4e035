/** What is read of a document: the settings that Markdown and segments share. */
import { ScanText } from 'lucide-react';
import { bind } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import { Notice } from '../../design/Notice';
import { TextField } from '../../design/TextField';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { t } from '../convert/strings';
import { ENGLISH, lackOfLanguage, LanguagesField, type Languages } from '../ocr/LanguagesField';
import type { ToolProps } from '../toolView';

export interface Reading extends Languages {
  pages: string;
  ocr: boolean;
  processImages: boolean;
}

export const ALL_TEXT: Reading = { ...ENGLISH, pages: '', ocr: false, processImages: false };

const recognizes = ({ ocr, processImages }: Reading) => ocr || processImages;

export function readingOptions(settings: Reading) {
  const { pages, ocr, processImages, languages } = settings;
  return { pages: orAll(pages), ocr, processImages, ...(recognizes(settings) && { languages }) };
}

export const lackOfReading = (settings: Reading) =>
  recognizes(settings) ? lackOfLanguage(settings) : undefined;

export function ScanNotice({ inputs: [input], settings }: ToolProps<Reading>) {
  if (!input?.isScan) return null;
  return (
    <Notice tone="info" icon={ScanText} role="status" heading={t('scan.found')}>
      {!settings.ocr && t('scan.missed')}
    </Notice>
  );
}

export function ReadingFields(props: ToolProps<Reading>) {
  return (
    <>
      <Checkbox {...bind(props, 'ocr')} {...t('reading.ocr', { returnObjects: true })} />
      <Checkbox
        {...bind(props, 'processImages')}
        {...t('reading.processImages', { returnObjects: true })}
      />
      {recognizes(props.settings) && <LanguagesField {...props} />}
      {props.inputs[0]?.kind === 'document' ? (
        <TextField
          {...bind(props, 'pages')}
          label={t('reading.parts')}
          placeholder={t('reading.all')}
        />
      ) : (
        <AllPagesField {...props} />
      )}
    </>
  );
}
