import { t as common } from 'i18next';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../design/Button';
import { Select } from '../../design/TextField';
import type { Output } from '../../engine/runTool';
import { useJson } from '../../result/useJson';
import { useWorkbench } from '../../workbench/useWorkbench';
import { t } from '../convert/strings';
import { SegmentCard, type Segment } from './SegmentCard';

const AT_A_TIME = 25;

interface Segmentation {
  segments: Segment[];
  taggedBy?: 'keywords' | 'model' | null;
}

export function SegmentsReport({ output }: { output: Output }) {
  const again = useWorkbench((bench) => bench.backToSettings);
  const result = useJson(output.file) as Segmentation | undefined;
  const [tag, setTag] = useState('');
  const [limit, setLimit] = useState(AT_A_TIME);
  if (!result) return null;
  const { segments, taggedBy } = result;
  const having = (wanted: string) => segments.filter(({ tags }) => tags.includes(wanted));
  const tags = [...new Set(segments.flatMap((segment) => segment.tags))];
  const chosen = tag ? having(tag) : segments;

  return (
    <section className="card">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 p-3 pl-5">
        <div className="flex-1 basis-40">
          <h2 className="font-semibold">{t('segments.count', { count: segments.length })}</h2>
          {taggedBy && <p className="text-xs text-muted">{t(`segments.taggedBy.${taggedBy}`)}</p>}
        </div>
        {tags.length > 0 && (
          <Select
            label={t('segments.filter')}
            hideLabel
            choices={[
              { value: '', label: t('segments.everyTag') },
              ...tags.map((tag) => ({
                value: tag,
                label: t('segments.withTag', { tag, count: having(tag).length }),
              })),
            ]}
            value={tag}
            onChange={setTag}
            className="w-44"
          />
        )}
        <Button icon={SlidersHorizontal} onClick={again}>
          {t('segments.again')}
        </Button>
      </div>
      {chosen.slice(0, limit).map((segment) => (
        <SegmentCard key={segment.ordinal} segment={segment} />
      ))}
      {limit < chosen.length && (
        <div className="border-t p-3 text-center">
          <Button onClick={() => setLimit(limit + AT_A_TIME)}>{common('result.moreParts')}</Button>
        </div>
      )}
    </section>
  );
}
