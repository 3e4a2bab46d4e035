import { t } from 'i18next';
import { useState } from 'react';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { Checkbox, Choices } from '../design/Choices';
import type { Input } from '../inputs/input';
import { jsonOf, runAside } from '../live/runAside';
import { TrialFailure } from '../live/TrialFailure';
import { useLive } from '../live/useLive';
import { PageGrid } from '../pages/PageGrid';
import { PagesField } from '../pages/PagePicker';
import { formatPages, orAll, parsePages, span, withPages } from '../pages/pageRanges';
import { PageTile } from '../pages/PageTile';
import { Thumbnail } from '../preview/Thumbnail';
import { defineView, type ToolProps } from './toolView';

type Sensitivity = NonNullable<ToolOptions['remove-blank-pages']['sensitivity']>;

interface BlankSettings {
  sensitivity: Sensitivity;
  /** The pages that may go. Keeping a blank page takes it out of these. */
  pages: string;
}

export default defineView<'remove-blank-pages', BlankSettings>({
  initial: { sensitivity: 'normal', pages: '' },
  ofOneFile: { pages: '' },
  options: ({ sensitivity, pages }) => ({ sensitivity, pages: orAll(pages) }),
  Pages: BlankPages,
  Settings: (props) => (
    <>
      <Choices
        {...bind(props, 'sensitivity')}
        label={t('tools.remove-blank-pages.sensitivity')}
        choices={choicesOf(t('tools.remove-blank-pages.sensitivities', { returnObjects: true }))}
      />
      <PagesField
        {...props}
        label={t('tools.remove-blank-pages.pages')}
        placeholder={t('pages.all')}
      />
    </>
  ),
  asStep: {},
});

const FIRST_BATCH = 16;

/** Checks the file in batches that double, so that the pages in view are known first. */
function useBlankPages(input: Input | undefined, sensitivity: Sensitivity) {
  const files = input?.state === 'open' ? [input] : [];
  const pageCount = input?.pageCount ?? 0;
  return useLive<{ blank: number[]; checked: number }>(
    files[0] ? `${files[0].id} ${sensitivity}` : null,
    async (signal, soFar) => {
      let found = { blank: [] as number[], checked: 0 };
      while (found.checked < pageCount) {
        const checked = Math.min(2 * found.checked + FIRST_BATCH, pageCount);
        const pages = `${found.checked + 1}-${checked < pageCount ? checked : 'last'}`;
        const options = { sensitivity, pages, dryRun: true };
        const output = await runAside('remove-blank-pages', files, options, signal);
        const { blankPages } = await jsonOf<{ blankPages: number[] }>(output);
        soFar((found = { blank: [...found.blank, ...blankPages], checked }));
      }
      return found;
    },
  );
}

function BlankPages({ inputs: [input], settings, change }: ToolProps<BlankSettings>) {
  const [onlyBlank, setOnlyBlank] = useState(false);
  const { value, failure, busy } = useBlankPages(input, settings.sensitivity);
  if (input?.state !== 'open') return null;
  const total = input.pageCount ?? 0;
  const allowed = parsePages(orAll(settings.pages), total);
  const blank = new Set(value?.blank);
  const going = new Set(allowed.filter((page) => blank.has(page)));
  const listed = onlyBlank ? [...blank] : span(1, total);
  const pageAt = (index: number) => listed[index] ?? 0;
  const stateOf = (page: number) => (going.has(page) ? 'going' : blank.has(page) ? 'kept' : 'used');
  const caption = (page: number) => t(`tools.remove-blank-pages.page.${stateOf(page)}`, { page });

  return (
    <div aria-busy={busy} className="space-y-2">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 card px-4 py-3">
        <p role="status" className="min-w-0 flex-1 basis-56 truncate text-sm font-semibold">
          {busy && t('tools.remove-blank-pages.checking', { checked: value?.checked ?? 0, total })}
          {value &&
            !busy &&
            t('tools.remove-blank-pages.going', {
              count: going.size,
              pages: formatPages([...going]),
            })}
        </p>
        <Checkbox
          label={t('tools.remove-blank-pages.onlyBlank')}
          value={onlyBlank}
          onChange={setOnlyBlank}
        />
      </div>
      <TrialFailure failure={failure} />
      {listed.length > 0 && (
        <PageGrid
          label={t('pages.grid')}
          hint={t('tools.remove-blank-pages.gridHint')}
          count={listed.length}
          labelOf={(index) => caption(pageAt(index))}
          isSelected={(index) => going.has(pageAt(index))}
          onSelect={(indexes, on) => {
            const clicked = indexes.map(pageAt).filter((page) => blank.has(page));
            const pages = withPages(allowed, clicked, on);
            // No pages at all would read as every page.
            if (clicked.length > 0 && pages.length > 0) change({ pages: formatPages(pages) });
          }}
        >
          {(index) => (
            <PageTile
              caption={caption(pageAt(index))}
              mark={going.has(pageAt(index)) ? 'removed' : undefined}
            >
              <Thumbnail
                preview={input.preview}
                page={pageAt(index)}
                unavailable={!input.preview}
              />
            </PageTile>
          )}
        </PageGrid>
      )}
    </div>
  );
}
