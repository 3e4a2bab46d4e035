import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { Choices } from '../../design/Choices';
import { NumberField } from '../../design/NumberField';
import { Select, TextArea } from '../../design/TextField';
import { PagePicker } from '../../pages/PagePicker';
import { t } from '../convert/strings';
import { defineView, type ToolProps } from '../toolView';
import { ALL_TEXT, lackOfReading, ReadingFields, readingOptions } from './ReadingFields';
import { ScanNotice, type Reading } from './ReadingFields';
import { SegmentsReport } from './SegmentsReport';

type Options = Required<ToolOptions['segment']>;

interface SegmentSettings
  extends Reading, Pick<Options, 'maxSize' | 'unit' | 'overlap' | 'maxTags' | 'tagger'> {
  articleSize: Options['articleSize'] | 'custom';
  tags: string;
}

type Props = ToolProps<SegmentSettings>;

/** A tag may hold a comma where each has a line to itself. */
export function tagsIn(text: string): string[] {
  const typed = text.trim().split(text.trim().includes('\n') ? '\n' : /[,，、]/);
  return [...new Set(typed.map((tag) => tag.trim().replace(/\s*,$/, '')).filter(Boolean))];
}

export default defineView<'segment', SegmentSettings>({
  initial: {
    ...ALL_TEXT,
    articleSize: 'medium',
    maxSize: 512,
    unit: 'tokens',
    overlap: 0,
    tags: '',
    maxTags: 1,
    tagger: 'keywords',
  },
  options(settings) {
    const { articleSize, maxSize, unit, overlap, maxTags, tagger } = settings;
    const tags = tagsIn(settings.tags);
    return {
      ...(articleSize === 'custom' ? { maxSize, unit } : { articleSize }),
      overlap,
      ...(tags.length > 0 && { tags, maxTags, tagger }),
      ...readingOptions(settings),
    };
  },
  missing: lackOfReading,
  looksForScans: true,
  Pages: PagePicker,
  Settings: (props) => (
    <>
      <ScanNotice {...props} />
      <SizeFields {...props} />
      <TagFields {...props} />
      <ReadingFields {...props} />
    </>
  ),
  Report: SegmentsReport,
  asStep: {
    settingsOf: ({ tags, ...options }) => ({
      ...(options.maxSize !== undefined && { articleSize: 'custom', unit: 'characters' }),
      ...(tags && { tags: tags.join('\n'), tagger: 'auto' }),
      ...(options as Partial<SegmentSettings>),
    }),
  },
});

function SizeFields(props: Props) {
  const isCustom = props.settings.articleSize === 'custom';
  return (
    <>
      <Select
        {...bind(props, 'articleSize')}
        label={t('segments.size')}
        choices={choicesOf(t('segments.sizes', { returnObjects: true }))}
      />
      {isCustom && (
        <div className="grid grid-cols-[2fr_3fr] gap-3">
          <NumberField {...bind(props, 'maxSize')} label={t('segments.maxSize')} min={4} />
          <Select
            {...bind(props, 'unit')}
            label={t('segments.unit')}
            choices={choicesOf(t('segments.units', { returnObjects: true }))}
          />
        </div>
      )}
      <NumberField
        {...bind(props, 'overlap')}
        label={t('segments.overlap')}
        hint={t(`segments.overlapIn.${isCustom ? props.settings.unit : 'characters'}`)}
        min={0}
      />
    </>
  );
}

function TagFields(props: Props) {
  return (
    <>
      <TextArea
        {...bind(props, 'tags')}
        {...t('segments.tags', { returnObjects: true })}
        // A browser's spelling service is another party.
        spellCheck={false}
        rows={3}
      />
      {tagsIn(props.settings.tags).length > 0 && (
        <>
          <NumberField {...bind(props, 'maxTags')} label={t('segments.maxTags')} min={1} />
          <Choices
            {...bind(props, 'tagger')}
            label={t('segments.tagger')}
            choices={choicesOf(t('segments.taggers', { returnObjects: true }))}
          />
        </>
      )}
    </>
  );
}
