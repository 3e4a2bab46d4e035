import { ArrowUp, X } from 'lucide-react';
import { useCallback } from 'react';
import { IconButton } from '../../design/Button';
import { FileButton } from '../../design/FileButton';
import { Verbatim } from '../../design/Verbatim';
import { formatBytes } from '../../i18n/formatBytes';
import { DropCurtain } from '../../inputs/DropZone';
import { useDroppedFiles } from '../../inputs/useDroppedFiles';
import { t } from '../strings';

export function Documents({
  files,
  onChange,
}: {
  files: File[];
  onChange: (files: File[]) => void;
}) {
  const add = useCallback((more: File[]) => onChange([...files, ...more]), [files, onChange]);
  const isDragging = useDroppedFiles(add);
  return (
    <>
      {isDragging && <DropCurtain />}
      <ol className="divide-y text-sm empty:hidden">
        {files.map((file, at) => (
          <li key={at} className="flex items-center gap-2 py-1">
            <Verbatim className="min-w-0 flex-1 truncate font-medium">{file.name}</Verbatim>
            <span className="text-muted">{formatBytes(file.size)}</span>
            <IconButton
              icon={ArrowUp}
              label={t('start.earlier', { name: file.name })}
              disabled={at === 0}
              onClick={() => onChange(files.toSpliced(at, 1).toSpliced(at - 1, 0, file))}
            />
            <IconButton
              icon={X}
              label={t('start.remove', { name: file.name })}
              onClick={() => onChange(files.toSpliced(at, 1))}
            />
          </li>
        ))}
      </ol>
      <div>
        <FileButton multiple label={t('start.add')} onFiles={add} />
      </div>
    </>
  );
}
