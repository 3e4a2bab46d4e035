import type { ReactNode } from 'react';
import { around, type Rect } from '../../viewer/geometry';
import { strokesOf } from './autograph';
import { Strokes } from './Pad';
import { inkOf, SCRIPT, useScript } from './script';

interface PictureProps {
  image?: string;
  text?: string;
  paths?: number[][];
  color?: string;
}

/** As large as its parent allows. It is for the eye alone: what holds it has the name. */
export function AutographPicture({ image, text, paths = [], color = '#000000' }: PictureProps) {
  if (image)
    return <img src={image} alt="" draggable={false} className="size-full object-contain" />;
  if (text) return <Typed text={text} color={color} />;
  const strokes = strokesOf(paths);
  const ink = around(strokes.flat());
  const pen = Math.max(ink.width / 110, ink.height / 36, 1);
  return (
    <Framed ink={ink} margin={pen / 2}>
      <Strokes strokes={strokes} color={color} width={pen} />
    </Framed>
  );
}

function Typed({ text, color }: { text: string; color: string }) {
  useScript();
  return (
    <Framed ink={inkOf(text)} margin={2}>
      <text fill={color} style={{ font: SCRIPT, whiteSpace: 'pre', wordSpacing: 0 }}>
        {text}
      </text>
    </Framed>
  );
}

function Framed({ ink, margin, children }: { ink: Rect; margin: number; children: ReactNode }) {
  const box = [ink.x - margin, ink.y - margin, ink.width + 2 * margin, ink.height + 2 * margin];
  return (
    <svg aria-hidden viewBox={box.join(' ')} className="size-full overflow-visible">
      {children}
    </svg>
  );
}
