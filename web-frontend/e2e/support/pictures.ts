/** Pictures made, and looked at, by Skia, which shares no code with the engine. */
import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import type { Sample } from './makePdf';

/** Smooth shapes with grain on them, as a camera gives. */
function scene(width: number, height: number): Canvas {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const pixels = context.createImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    const grain = Math.imul(at, at + 0x9e3779b1) >>> 28;
    const hill = y > 0.6 + 0.15 * Math.sin(7 * x) ? 0.4 : 1;
    pixels.data.set(
      [hill * 200 * x + grain, 60 + 150 * y + grain, hill * 220 + grain, 255],
      4 * at,
    );
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}

function withHole(canvas: Canvas): Canvas {
  canvas.getContext('2d').clearRect(10, 10, canvas.width / 3, canvas.height / 3);
  return canvas;
}

/** Uncompressed RGB, a page for each canvas. */
function tiff(pages: Canvas[]): Buffer {
  const chunks: Buffer[] = [Buffer.from('II*\0\x08\0\0\0', 'latin1')];
  let offset = 8;
  pages.forEach((page, index) => {
    const { data, width, height } = page
      .getContext('2d')
      .getImageData(0, 0, page.width, page.height);
    const rgb = Buffer.from(data.filter((_, at) => at % 4 < 3));
    const directory = Buffer.alloc(2 + 9 * 12 + 4);
    const start = offset + directory.length;
    const tags = {
      256: width,
      257: height,
      258: 8,
      259: 1,
      262: 2,
      273: start,
      277: 3,
      278: height,
      279: rgb.length,
    };
    let at = directory.writeUInt16LE(9);
    for (const [tag, value] of Object.entries(tags)) {
      const type = value > 0xffff ? 4 : 3;
      at = directory.writeUInt16LE(type, directory.writeUInt16LE(Number(tag), at));
      at = directory.writeUInt32LE(value, directory.writeUInt32LE(1, at));
    }
    offset = start + rgb.length;
    directory.writeUInt32LE(index < pages.length - 1 ? offset : 0, at);
    chunks.push(directory, rgb);
  });
  return Buffer.concat(chunks);
}

const sample = (name: string, type: string, buffer: Buffer): Sample => ({ name, type, buffer });

export const pictures = {
  jpeg: sample('photo.jpg', 'image/jpeg', scene(1200, 800).encodeSync('jpeg', 92)),
  png: sample('logo.png', 'image/png', withHole(scene(120, 90)).encodeSync('png')),
  webp: sample('banner.webp', 'image/webp', withHole(scene(160, 60)).encodeSync('webp', 80)),
  tiff: sample('fax.tif', 'image/tiff', tiff([scene(60, 80), scene(80, 60)])),
};

export const heic = sample(
  'IMG_0001.HEIC',
  'image/heic',
  Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'.padEnd(200, '\0'), 'latin1'),
);

// Whatever the page's size: in a smaller cell, a baseline one pixel lower would count as a change.
const CELL_PIXELS = 36;

/** A picture's size, and how light it is in each cell of a coarse grid, from 0 to 255. */
export async function lookOf(picture: Buffer) {
  const image = await loadImage(picture);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const cellsAlong = (pixels: number) => Math.max(Math.floor(pixels / CELL_PIXELS), 1);
  const [columns, rows] = [cellsAlong(width), cellsAlong(height)];
  const cells = Array.from({ length: columns * rows }, () => ({ sum: 0, count: 0 }));
  for (let at = 0; at < width * height; at++) {
    const row = Math.floor((rows * Math.floor(at / width)) / height);
    const cell = cells[row * columns + Math.floor((columns * (at % width)) / width)];
    if (!cell) continue;
    cell.sum += (data[4 * at] ?? 0) + (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0);
    cell.count += 3;
  }
  return { width, height, cells: cells.map(({ sum, count }) => sum / Math.max(count, 1)) };
}
