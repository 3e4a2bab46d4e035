import { Eye } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { PageTile } from '../pages/PageTile';
import { useGridLayout } from '../pages/useGridLayout';
import type { Preview } from '../preview/preview';
import { Thumbnail } from '../preview/Thumbnail';
import { useResultPreview } from '../preview/useResultPreview';
import { Pane } from '../viewer/Pane';
import { usePosition } from '../viewer/usePosition';
import { Viewer } from '../viewer/Viewer';

// Drawing a screenful of a larger file, most likely scans, takes more memory than making it did.
const UNASKED_PREVIEW_BYTES = 100_000_000;

/** The result as pdf.js reads it, to be checked before it is saved. */
export function ResultPages({ file }: { file: File }) {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(file.size <= UNASKED_PREVIEW_BYTES);
  const preview = useResultPreview(wanted ? file : undefined);

  if (preview?.pageCount === 1) return <CloseUp preview={preview} first={1} />;
  return (
    <section aria-label={t('result.pages')} className="min-h-56 rounded-card border bg-sunken p-3">
      {preview ? (
        <Grid preview={preview} />
      ) : (
        <div className="grid h-48 place-items-center text-sm text-muted">
          {preview === null && t('result.noPreview')}
          {!wanted && (
            <Button icon={Eye} onClick={() => setWanted(true)}>
              {t('result.showPages')}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Grid({ preview }: { preview: Preview }) {
  const { t } = useTranslation();
  const [enlarged, setEnlarged] = useState<number | null>(null);
  const grid = useRef<HTMLOListElement>(null);
  const { height, visible, placeOf } = useGridLayout(grid, preview.pageCount, 0);
  return (
    <>
      <p className="px-3 pb-1 text-xs text-muted">{t('result.enlargeHint')}</p>
      <ol ref={grid} className="relative" style={{ height }}>
        {visible.map((index) => (
          <li key={index} className="absolute p-1" style={placeOf(index)}>
            <button
              type="button"
              aria-label={t('result.enlarge', { page: index + 1 })}
              className="size-full cursor-zoom-in rounded-xl"
              onClick={() => setEnlarged(index + 1)}
            >
              <PageTile caption={index + 1}>
                <Thumbnail preview={preview} page={index + 1} />
              </PageTile>
            </button>
          </li>
        ))}
      </ol>
      {enlarged && (
        <Dialog title={t('result.pages')} isWide onClose={() => setEnlarged(null)}>
          <CloseUp preview={preview} first={enlarged} />
        </Dialog>
      )}
    </>
  );
}

function CloseUp({ preview, first }: { preview: Preview; first: number }) {
  const { t } = useTranslation();
  const steps = usePosition(preview.pageCount, first);
  return (
    <Viewer {...steps}>
      <Pane preview={preview} page={steps.position} label={t('viewer.result')} />
    </Viewer>
  );
}
