/**
 * Writes `#generated/pdfjs-core.js`: the half of pdf.js that parses, opened up for redaction's second
 * opinion. Its public API drops text that is off the page, gives no glyph's position, and does not
 * say when it gives up. No mend changes the text that pdf.js reads, and one that no longer fits
 * fails the build.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const MENDS: [was: string, becomes: string][] = [
  // What src/engine/opinion/pdfjs-core.d.ts describes.
  [
    'export { WorkerMessageHandler };',
    `export { BaseStream, Dict, getTransformMatrix, LocalPdfManager, lookupMatrix, lookupNormalRect,
      setVerbosityLevel, StateManager, TextState, WorkerTask };`,
  ],
  [
    'const textChunk = ensureTextContentItem();',
    `const textChunk = ensureTextContentItem();
     self.onGlyph?.(getCurrentTextTransform(), glyphWidth * textState.fontMatrix[0], font.vertical);`,
  ],
  [
    'warn(`getTextContent - ignoring errors during',
    'this.onGiveUp?.(); warn(`getTextContent - ignoring errors during',
  ],
  // For speed: no text is drawn, so drawing need load no font. Reading text has a case of its own.
  [
    'next(self.handleSetFont(resources, args,',
    'continue; next(self.handleSetFont(resources, args,',
  ],
  // For speed: each saved state had a prototype of its own, which defeats inline caches.
  [
    'Object.assign(Object.create(this), this);\n    clone.textMatrix',
    'Object.assign(new TextState(), this);\n    clone.textMatrix',
  ],
  // For speed: the same product, twice a glyph, without a function that sees every kind of array.
  [
    'return Util.transform(textState.ctm, Util.transform(textState.textMatrix, tsm));',
    `const m = textState.ctm, t = textState.textMatrix;
     const a = t[0] * tsm[0], b = t[1] * tsm[0], c = t[2] * tsm[3], d = t[3] * tsm[3];
     const e = t[2] * tsm[5] + t[4], f = t[3] * tsm[5] + t[5];
     return [m[0] * a + m[2] * b, m[1] * a + m[3] * b, m[0] * c + m[2] * d, m[1] * c + m[3] * d,
       m[0] * e + m[2] * f + m[4], m[1] * e + m[3] * f + m[5]];`,
  ],
  ['//# sourceMappingURL=pdf.worker.mjs.map', ''],
];

let source = readFileSync('node_modules/pdfjs-dist/legacy/build/pdf.worker.mjs', 'utf8');
for (const [was, becomes] of MENDS) {
  const pieces = source.split(was);
  if (pieces.length !== 2) throw new Error(`pdf.js has this ${pieces.length - 1} times: ${was}`);
  source = pieces.join(becomes);
}
mkdirSync('target/generated', { recursive: true });
writeFileSync('target/generated/pdfjs-core.js', source);
