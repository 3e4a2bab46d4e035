import { version } from 'pdfjs-dist/package.json';

const folder = `/assets/pdfjs-${version}/`;

/** Where pdf.js fetches what a file names but does not hold. */
export const ASSETS = {
  useWorkerFetch: true,
  cMapPacked: true,
  cMapUrl: `${folder}cmaps/`,
  iccUrl: `${folder}iccs/`,
  standardFontDataUrl: `${folder}standard_fonts/`,
  wasmUrl: `${folder}wasm/`,
};
