import { Verbatim } from '../../design/Verbatim';
import { t } from '../convert/strings';
import { nameOfTag } from '../ocr/languages';
import { Markdown } from './Markdown';

/** In characters. A segment can be as large as the user likes. */
const MOST_SHOWN = 10_000;

export interface Segment {
  ordinal: number;
  page: number;
  pageEnd: number;
  group: string;
  title: string;
  body: string;
  language: string;
  tags: string[];
}

export function SegmentCard({ segment }: { segment: Segment }) {
  const { ordinal, page, pageEnd, group, body, language, tags } = segment;
  const facts = [
    t(pageEnd > page ? 'segments.pages' : 'segments.page', { page, pageEnd }),
    language === 'und' ? t('segments.unknownLanguage') : nameOfTag(language),
  ];
  return (
    <article aria-label={t('segments.ordinal', { ordinal })} className="border-t px-5 py-4">
      <div className="mb-3 flex flex-wrap items-center gap-x-3 gap-y-1.5 text-xs">
        <span className="rounded-md bg-sunken px-2 py-1 font-semibold tabular-nums">{ordinal}</span>
        <p className="min-w-0 flex-1 basis-48 wrap-anywhere text-muted">
          {group && (
            <Verbatim title={t('segments.path')} className="block font-semibold text-ink">
              {group}
            </Verbatim>
          )}
          {facts.join(' · ')}
        </p>
        {tags.length > 0 && (
          <ul aria-label={t('segments.itsTags')} translate="no" className="flex flex-wrap gap-1">
            {tags.map((tag) => (
              <li
                key={tag}
                dir="auto"
                className="rounded-xl bg-accent-soft px-2.5 py-1 font-semibold wrap-anywhere text-accent"
              >
                {tag}
              </li>
            ))}
          </ul>
        )}
      </div>
      <Markdown text={body.slice(0, MOST_SHOWN)} />
      {body.length > MOST_SHOWN && <p className="mt-3 text-xs text-muted">{t('segments.cut')}</p>}
    </article>
  );
}
