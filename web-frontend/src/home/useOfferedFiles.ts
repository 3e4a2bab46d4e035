import { useEffect, useState } from 'react';
import { useDroppedFiles } from '../inputs/useDroppedFiles';

/** The files that were last dropped on the window, or pasted into it. */
export function useOfferedFiles() {
  const [files, setFiles] = useState<readonly File[]>([]);
  useDroppedFiles(setFiles);

  useEffect(() => {
    const take = ({ clipboardData }: ClipboardEvent) => {
      if (clipboardData?.files.length) setFiles([...clipboardData.files]);
    };
    addEventListener('paste', take);
    return () => removeEventListener('paste', take);
  }, []);

  return [files, () => setFiles([])] as const;
}
