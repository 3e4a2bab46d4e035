import { useEffect, useState } from 'react';
import type { Preview } from '../../preview/preview';
import { sheetOf } from '../sheet';
import { PageText } from './pageText';

const PAGES_KEPT = 12;
const kept = new WeakMap<Preview, Map<number, Promise<PageText>>>();

/** A page that pdf.js cannot read has no text. */
export function textOf(preview: Preview, page: number): Promise<PageText> {
  const pages = kept.get(preview) ?? new Map<number, Promise<PageText>>();
  const text = pages.get(page) ?? read(preview, page).catch(() => new PageText([]));
  pages.delete(page);
  kept.set(preview, new Map([...pages, [page, text] as const].slice(-PAGES_KEPT)));
  return text;
}

async function read(preview: Preview, page: number): Promise<PageText> {
  const { lettersOf } = await import('./letters');
  const { fromUserSpace } = await sheetOf(preview, page);
  return new PageText(await lettersOf(await preview.pdfPage(page), fromUserSpace));
}

// A page that only flies past during a scroll is never read.
const SETTLE_MILLIS = 150;

export function useText(preview: Preview, page: number): PageText | undefined {
  const [known, setKnown] = useState<{ page: number; text: PageText }>();
  useEffect(() => {
    const timer = setTimeout(
      () => void textOf(preview, page).then((text) => setKnown({ page, text })),
      SETTLE_MILLIS,
    );
    return () => clearTimeout(timer);
  }, [preview, page]);
  return known?.page === page ? known.text : undefined;
}
