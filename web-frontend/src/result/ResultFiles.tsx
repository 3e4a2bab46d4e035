import { Download, FileText } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PDF } from '../catalogue/accepts';
import { Button, buttonClass } from '../design/Button';
import type { Output } from '../engine/runTool';
import { FileFacts } from '../inputs/FileFacts';
import { useResultPreview } from '../preview/useResultPreview';
import { Pane } from '../viewer/Pane';
import { usePosition } from '../viewer/usePosition';
import { Viewer } from '../viewer/Viewer';
import { DownloadLink } from './DownloadLink';
import { PictureGallery } from './PictureGallery';
import { ResultPages } from './ResultPages';

const PARTS_AT_A_TIME = 60;

const isPicture = ({ type }: File) => type.startsWith('image/');

/** A result as what it is: pages, a picture, or the files in a zip. */
export function ResultFiles({ output: { file, parts } }: { output: Output }) {
  if (parts.length > 0) return <Parts parts={parts} />;
  if (file.type === PDF) return <ResultPages file={file} />;
  return isPicture(file) ? <OnePicture file={file} /> : null;
}

function OnePicture({ file }: { file: File }) {
  const { t } = useTranslation();
  return (
    <Viewer {...usePosition(1)}>
      <Pane preview={useResultPreview(file)} page={1} label={t('viewer.result')} />
    </Viewer>
  );
}

/** Each file is to be had without unpacking the zip. */
function Parts({ parts }: { parts: Output['parts'] }) {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(PARTS_AT_A_TIME);
  const shown = parts.slice(0, limit);
  return (
    <section className="card">
      <h2 className="px-5 py-4 font-semibold">{t('result.parts', { count: parts.length })}</h2>
      {parts.every(({ file }) => isPicture(file)) ? (
        <div className="rounded-b-card border-t bg-sunken p-3">
          <PictureGallery files={shown.map(({ file }) => file)} />
        </div>
      ) : (
        <PartList parts={shown} />
      )}
      {limit < parts.length && (
        <div className="border-t p-3 text-center">
          <Button onClick={() => setLimit(limit + PARTS_AT_A_TIME)}>{t('result.moreParts')}</Button>
        </div>
      )}
    </section>
  );
}

function PartList({ parts }: { parts: Output['parts'] }) {
  const { t } = useTranslation();
  return (
    <ul>
      {parts.map(({ file, pageCount }) => (
        <li key={file.name} className="flex items-center gap-3 border-t py-2.5 pr-3 pl-5">
          <FileText className="size-5 shrink-0 text-muted" strokeWidth={1.5} />
          <FileFacts file={file} pageCount={pageCount > 0 ? pageCount : null} />
          <DownloadLink
            file={file}
            aria-label={t('result.downloadPart', { name: file.name })}
            className={buttonClass({ variant: 'quiet', size: 'icon' })}
          >
            <Download className="size-4" />
          </DownloadLink>
        </li>
      ))}
    </ul>
  );
}
