import { LongList } from '../../design/LongList';
import { Thumbnail } from '../../preview/Thumbnail';
import { showsOn } from '../item';
import { t } from '../strings';
import { useEditor } from '../useEditor';

export function Thumbnails() {
  const { reading, items } = useEditor();
  const { count, position, onPosition } = reading.steps;
  return (
    <LongList
      label={t('bar.thumbnails')}
      count={count}
      current={position - 1}
      onCurrent={(index) => onPosition(index + 1)}
      className="w-28 shrink-0 [scrollbar-width:thin] border-r bg-surface [&_li]:border-0"
    >
      {(index, tabIndex) => {
        const page = index + 1;
        const edits = items.filter((item) => showsOn(item, page)).length;
        return (
          <button
            type="button"
            tabIndex={tabIndex}
            aria-label={t('bar.page', { page, count: edits })}
            onClick={() => onPosition(page)}
            className="relative w-full px-2 pt-2.5 pb-1 text-xs text-muted tabular-nums"
          >
            <Thumbnail preview={reading.preview} page={page} />
            <span className="mt-1 block">{page}</span>
            {edits > 0 && (
              <span
                data-count={edits}
                className="absolute top-1.5 right-2 min-w-4.5 rounded-full bg-accent px-1 text-[0.6875rem]/4.5 font-semibold text-on-accent after:content-[attr(data-count)]"
              />
            )}
          </button>
        );
      }}
    </LongList>
  );
}
