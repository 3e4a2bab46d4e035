import { useState } from 'react';
import { choicesOf } from '../../controls/bind';
import { Segments } from '../../design/Segments';
import type { Output } from '../../engine/runTool';
import { PagePicker } from '../../pages/PagePicker';
import { TextCard } from '../../result/TextCard';
import { useText } from '../../result/useText';
import { t } from '../convert/strings';
import { defineView } from '../toolView';
import { Markdown } from './Markdown';
import { ALL_TEXT, lackOfReading, ReadingFields, readingOptions } from './ReadingFields';
import { ScanNotice, type Reading } from './ReadingFields';

/** In characters: about twenty pages. Formatting more would make the page pause. */
const MOST_SHOWN = 60_000;

export default defineView<'to-markdown', Reading>({
  initial: ALL_TEXT,
  options: readingOptions,
  missing: lackOfReading,
  looksForScans: true,
  Pages: PagePicker,
  Settings: (props) => (
    <>
      <ScanNotice {...props} />
      <ReadingFields {...props} />
    </>
  ),
  Report: MarkdownReport,
  asStep: {},
});

function MarkdownReport({ output }: { output: Output }) {
  const text = useText(output.file);
  const [view, setView] = useState<'formatted' | 'source'>('formatted');
  if (text === undefined) return null;
  const shown = text.slice(0, MOST_SHOWN);
  return (
    <TextCard
      title={t('markdown.title')}
      text={text}
      isCut={shown !== text}
      controls={
        <div className="w-44 max-sm:order-last max-sm:w-full max-sm:pr-2 [&_legend]:sr-only">
          <Segments
            label={t('markdown.view')}
            choices={choicesOf(t('markdown.views', { returnObjects: true }))}
            value={view}
            onChange={setView}
          />
        </div>
      }
    >
      {shown.trim() === '' ? (
        <p className="text-sm text-muted">{t('markdown.empty')}</p>
      ) : view === 'formatted' ? (
        <Markdown text={shown} />
      ) : (
        <pre translate="no" className="text-xs/5 wrap-anywhere whitespace-pre-wrap">
          {shown}
        </pre>
      )}
    </TextCard>
  );
}
