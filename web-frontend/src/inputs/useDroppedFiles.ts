import { useEffect, useState } from 'react';

const takesDrops = (target: EventTarget) =>
  target instanceof HTMLElement && 'takesDrops' in target.dataset;

/**
 * Takes files dropped anywhere in the window, where a near miss would otherwise open the PDF in
 * place of the app. Returns whether files are being dragged over it.
 */
export function useDroppedFiles(onFiles: (files: File[], data: DataTransfer) => void): boolean {
  // Entering a child fires before leaving its parent, so the depth is zero only outside the window.
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      act?: (data: DataTransfer, event: DragEvent) => void,
    ) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer, event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setDepth((depth) => depth + 1));
    on('dragleave', () => setDepth((depth) => Math.max(depth - 1, 0)));
    on('dragover');
    on('drop', (data, event) => {
      setDepth(0);
      if (!event.composedPath().some(takesDrops)) onFiles([...data.files], data);
    });
    return () => listening.abort();
  }, [onFiles]);

  return depth > 0;
}
