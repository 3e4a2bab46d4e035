import { useEffect, useState } from 'react';
import { fetchResource, resources } from '../../engine/resources';
import type { Rect } from '../../viewer/geometry';
import { aspectOf, type Autograph } from './autograph';

const FILE = 'fonts/GreatVibes-Regular.ttf';
const FAMILY = 'Signature';

/** For letters that its handwriting lacks, the engine too falls back on a plain face. */
export const SCRIPT = `100px ${FAMILY}, sans-serif`;

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await fetchResource(FILE);
  const bytes = await resources.get(FILE)?.arrayBuffer();
  if (bytes) document.fonts.add(await new FontFace(FAMILY, bytes).load());
}

/** Renders again once the page has the engine's handwriting. Until then, a plain face shows. */
export function useScript(): void {
  const [, setLoaded] = useState(false);
  useEffect(() => {
    (loading ??= load()).then(
      () => setLoaded(true),
      () => (loading = undefined),
    );
  }, []);
}

/** What the text covers when it is set in `SCRIPT`, starting at the origin. */
export function inkOf(text: string): Rect {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  context.font = SCRIPT;
  const ink = context.measureText(text);
  return {
    x: -ink.actualBoundingBoxLeft,
    y: -ink.actualBoundingBoxAscent,
    width: ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
    height: ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
  };
}

export function typed(name: string, color: string): Autograph | undefined {
  const text = name.trim();
  return text ? { likeness: { text, color }, aspect: aspectOf(inkOf(text)) } : undefined;
}
