import { useTranslation } from 'react-i18next';
import { Verbatim } from '../design/Verbatim';

/** A file's name over its pages and size. */
export function FileFacts({ file, pageCount }: { file: File; pageCount: number | null }) {
  const { t } = useTranslation();
  return (
    <div className="min-w-0 flex-1">
      <p translate="no" title={file.name} className="truncate text-sm font-semibold">
        <Verbatim>{file.name}</Verbatim>
      </p>
      <p className="text-xs/5 text-muted tabular-nums">
        {pageCount === null
          ? t('files.size', { size: file.size })
          : t('files.pagesAndSize', { count: pageCount, size: file.size })}
      </p>
    </div>
  );
}
