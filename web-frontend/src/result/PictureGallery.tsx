import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '../design/Button';
import { Verbatim } from '../design/Verbatim';
import type { Size } from '../preview/painters';
import { Thumbnail } from '../preview/Thumbnail';
import { useResultPreview } from '../preview/useResultPreview';
import { DownloadLink } from './DownloadLink';

/** Pictures with their names and sizes, each to be had by itself. */
export function PictureGallery({ files }: { files: readonly File[] }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-3">
      {files.map((file) => (
        <PictureCard key={file.name} file={file} />
      ))}
    </ul>
  );
}

function PictureCard({ file }: { file: File }) {
  const { t } = useTranslation();
  const preview = useResultPreview(file);
  const [pixels, setPixels] = useState<Size>();
  return (
    <li className="rounded-xl border bg-surface p-2">
      <Thumbnail preview={preview ?? null} page={1} onDrawn={setPixels} />
      <p title={file.name} dir="rtl" className="mt-2 truncate text-left text-xs font-semibold">
        {/* Cut short at its start: the names of a zip's files differ at their ends. */}
        <Verbatim>{file.name}</Verbatim>
      </p>
      <div className="flex items-center justify-between text-xs text-muted tabular-nums">
        <p>
          {t('files.size', { size: file.size })}
          <span className="block min-h-4">{pixels && t('result.pixels', { ...pixels })}</span>
        </p>
        <DownloadLink
          file={file}
          aria-label={t('result.downloadPart', { name: file.name })}
          className={buttonClass({ variant: 'quiet', size: 'icon' })}
        >
          <Download className="size-4" />
        </DownloadLink>
      </div>
    </li>
  );
}
