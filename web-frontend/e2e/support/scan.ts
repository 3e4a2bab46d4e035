import { createCanvas } from '@napi-rs/canvas';
import { runThroughApi } from './api';
import type { Sample } from './makePdf';

export const SCANNED = 'The harbour was dredged in the spring';

/** A PDF whose every page is a picture of that sentence. */
export async function makeScan(pageCount = 1): Promise<Sample> {
  const canvas = createCanvas(1200, 500);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = 'black';
  pen.font = '44px "Liberation Serif"';
  pen.fillText(SCANNED, 100, 200);
  const picture = { name: 'page.png', buffer: canvas.toBuffer('image/png') };
  const page = await run('images-to-pdf', picture, {});
  return run('extract-pages', page, { pages: Array(pageCount).fill(1).join() });
}

async function run(tool: string, file: Sample, options: object): Promise<Sample> {
  const answer = await runThroughApi(tool, [file], options);
  if ('error' in answer) throw new Error(answer.error);
  return { name: 'scan.pdf', buffer: answer.bytes };
}
