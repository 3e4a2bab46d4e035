import { useEffect, useState } from 'react';
import { Preview } from './preview';

/** Undefined until the file is open, and null if it cannot be shown. */
export function useResultPreview(file: File | undefined): Preview | null | undefined {
  const [opened, setOpened] = useState<{ file: File; preview: Preview | null }>();

  useEffect(() => {
    if (!file) return;
    const shown = new AbortController();
    void Preview.ofResult(file, shown.signal).then((preview) => {
      if (!shown.signal.aborted) setOpened({ file, preview });
    });
    return () => shown.abort();
  }, [file]);

  return opened?.file === file ? opened?.preview : undefined;
}
