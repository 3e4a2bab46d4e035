import { useEffect, useState } from 'react';

/** Undefined until the file has been read. */
export function useJson(file: File): unknown {
  const [json, setJson] = useState<unknown>();
  useEffect(() => {
    void file.text().then((text) => setJson(JSON.parse(text)));
  }, [file]);
  return json;
}
