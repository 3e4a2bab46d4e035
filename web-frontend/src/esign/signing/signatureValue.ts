import { curveThrough, strokesOf, type Likeness } from '../../editor/signature/autograph';

/** In pixels: sharp in print at the size of a signature. */
const LONGEST_SIDE = 900;

/** As the server takes it: the typed name, or a PNG. */
export function signatureValue(likeness: Likeness): string {
  if ('text' in likeness) return likeness.text;
  if ('image' in likeness) return likeness.image;
  const curve = strokesOf(likeness.paths).map(curveThrough).join('');
  const ink = boundsOf(curve);
  const pen = Math.max(ink.width / 110, ink.height / 36, 1);
  const [width, height] = [ink.width + 2 * pen, ink.height + 2 * pen];
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  context.scale(scale, scale);
  context.translate(pen - ink.x, pen - ink.y);
  Object.assign(context, {
    strokeStyle: likeness.color,
    lineWidth: pen,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.stroke(new Path2D(curve));
  return canvas.toDataURL('image/png');
}

/** A curve does not reach the points that bend it, and only SVG can say how far it goes. */
function boundsOf(curve: string): DOMRect {
  const [svg, path] = ['svg', 'path'].map((name) =>
    document.createElementNS('http://www.w3.org/2000/svg', name),
  ) as [SVGSVGElement, SVGPathElement];
  path.setAttribute('d', curve);
  document.body.appendChild(svg).append(path);
  const bounds = path.getBBox();
  svg.remove();
  return bounds;
}
