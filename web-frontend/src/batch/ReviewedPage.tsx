import { useLive } from '../live/useLive';
import { Preview } from '../preview/preview';
import { Box } from '../tools/redact/Box';
import type { Match } from '../viewer/search/matches';
import { Pane } from '../viewer/Pane';
import { onSheet, placeOn, sheetOf } from '../viewer/sheet';
import type { Source } from './sources';
import { t } from './strings';

interface ReviewedPageProps {
  source: Source;
  matches: readonly Match[];
  kept: ReadonlySet<Match>;
  current: Match | undefined;
}

/** The page that the current match is on, with all of that page's matches marked. */
export function ReviewedPage({
  source: { file, password },
  matches,
  kept,
  current,
}: ReviewedPageProps) {
  const page = (current ?? matches[0])?.[0].page ?? 1;
  const { value: preview } = useLive('open', async (signal) => {
    const opened = await Preview.open(file, password, signal);
    return opened instanceof Preview ? opened : null;
  });
  const { value: sheet } = useLive(
    preview ? String(page) : null,
    async () => (preview ? sheetOf(preview, page) : undefined),
    0,
  );
  const boxes =
    sheet &&
    matches.flatMap((match) =>
      match
        .filter((hit) => hit.page === page)
        .map((hit, line) => (
          <Box
            key={`${hit.match} ${line}`}
            look={kept.has(match) ? 'kept' : 'going'}
            isCurrent={match === current}
            style={placeOn(sheet, onSheet(sheet, hit))}
          />
        )),
    );
  const caption = t('redact.page', { name: file.name, page });
  return (
    <div className="grid h-96 grid-cols-1 grid-rows-1 bg-sunken max-md:border-t md:h-[max(100dvh-19rem,24rem)]">
      <Pane {...{ preview, page, caption }} label={caption} overlay={() => boxes} />
    </div>
  );
}
