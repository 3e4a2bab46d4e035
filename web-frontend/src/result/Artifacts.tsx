import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '../design/Button';
import { Verbatim } from '../design/Verbatim';
import type { Artifact } from '../engine/artifacts';
import { DownloadLink } from './DownloadLink';

/** The indexes and reports that came with a result. */
export function Artifacts({ artifacts }: { artifacts: readonly Artifact[] }) {
  const { t } = useTranslation();
  if (artifacts.length === 0) return null;
  return (
    <section className="card px-5 py-4">
      <h2 className="mb-2 font-semibold">{t('result.artifacts')}</h2>
      <div className="flex max-h-48 flex-wrap gap-2 overflow-y-auto p-0.5">
        {artifacts.map(({ file }, index) => (
          <DownloadLink key={index} file={file} className={`${buttonClass({})} max-w-full`}>
            <Download className="size-4 shrink-0" />
            <Verbatim className="truncate">{file.name}</Verbatim>
          </DownloadLink>
        ))}
      </div>
    </section>
  );
}
