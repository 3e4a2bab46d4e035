import { Eye } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { PageTile } from '../pages/PageTile';
import { useGridLayout } from '../pages/useGridLayout';
import type { Preview } from '../preview/preview';
import { Thumbnail } from '../preview/Thumbnail';
import { useResultPreview } from '../preview/useResultPreview';

// Drawing a screenful of a larger file, most likely scans, takes more memory than making it did.
const UNASKED_PREVIEW_BYTES = 100_000_000;

/** The result as pdf.js reads it, to be checked before it is saved. */
export function ResultPages({ file }: { file: File }) {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(file.size <= UNASKED_PREVIEW_BYTES);
  const preview = useResultPreview(wanted ? file : undefined);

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
  const grid = useRef<HTMLOListElement>(null);
  const { height, visible, placeOf } = useGridLayout(grid, preview.pageCount, 0);
  return (
    <ol ref={grid} className="pointer-events-none relative" style={{ height }}>
      {visible.map((index) => (
        <li key={index} className="absolute p-1" style={placeOf(index)}>
          <PageTile caption={index + 1}>
            <Thumbnail preview={preview} page={index + 1} />
          </PageTile>
        </li>
      ))}
    </ol>
  );
}
