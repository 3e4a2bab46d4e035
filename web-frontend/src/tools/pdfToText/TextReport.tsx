import { t } from 'i18next';
import type { Output } from '../../engine/runTool';
import { TextCard } from '../../result/TextCard';
import { useText } from '../../result/useText';

/** In characters: about a hundred pages, and as much as a phone lays out without a pause. */
const MOST_SHOWN = 300_000;

export function PageText({ text }: { text: string }) {
  if (text === '') return <p className="text-sm text-muted">{t('tools.pdf-to-text.none')}</p>;
  return (
    <p
      translate="no"
      className="text-sm wrap-anywhere whitespace-pre-wrap [unicode-bidi:plaintext]"
    >
      {text}
    </p>
  );
}

export function TextReport({ output }: { output: Output }) {
  return <PlainText file={output.file} title={t('tools.pdf-to-text.text')} />;
}

/** A text whose pages end in form feeds. */
export function PlainText({ file, title }: { file: File; title: string }) {
  const text = useText(file);
  if (text === undefined) return null;
  return (
    <TextCard title={title} text={text.replaceAll('\f', '\n')} isCut={text.length > MOST_SHOWN}>
      {text
        .slice(0, MOST_SHOWN)
        .split('\f')
        .map((page, index) => (
          <PageText key={index} text={page} />
        ))}
    </TextCard>
  );
}
