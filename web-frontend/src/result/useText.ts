import { useEffect, useState } from 'react';

/** Undefined until the file has been read. */
export function useText(file: File): string | undefined {
  const [text, setText] = useState<string>();
  useEffect(() => {
    void file.text().then(setText);
  }, [file]);
  return text;
}
