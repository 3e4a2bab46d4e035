/** Jobs on which the hosts must agree, beyond each tool's usual case in everyTool.spec.ts. */
import { expect } from '@playwright/test';
import type { ToolSlug } from '../src/catalogue/catalogue';
import { CACHE_BYTES } from '../src/engine/readAhead';
import { compareHosts } from './support/bothHosts';
import { makePdf, notAPdf, type Sample } from './support/makePdf';
import { pictures } from './support/pictures';
import { importPipeline } from './support/steps';
import { deviceTools, type ToolCase } from './support/toolCases';
import { test } from './support/toolPage';

const SCRIPTS = {
  headerLeft: 'سري للغاية {page}',
  headerCenter: 'गोपनीय क्षेत्र की स्थिति',
  headerRight: 'เอกสารลับที่สุด น้ำ',
  footerLeft: '机密文件 社外秘です 기밀',
  footerCenter: 'סודי ביותר',
};
const PRODUCTION = {
  steps: [
    { tool: 'redact', options: { terms: ['letter 2', 'album 1'] } },
    { tool: 'split', options: { every: 2 } },
    { tool: 'bates' },
    { tool: 'merge', options: { bookmarks: 'per-file' } },
  ],
};
const letter = await makePdf('letter', 3, { rich: true });
const album = await makePdf('album', 2, { photo: true });

const jobs: Record<
  string,
  ToolCase & { slug: ToolSlug; files: () => Sample[] | Promise<Sample[]> }
> = {
  'files too large for the read cache, whose streams are copied last': {
    slug: 'merge',
    files: async () => [letter, await makePdf('scans', 40, { bytesPerPage: CACHE_BYTES / 32 })],
    options: () => ({}),
  },
  'stamps in Arabic, Hindi, Thai, Chinese, Japanese, Korean and Hebrew': {
    slug: 'header-footer',
    files: () => [letter],
    set: (tool) =>
      tool.fill({
        'Header, left': SCRIPTS.headerLeft,
        'Header, centre': SCRIPTS.headerCenter,
        'Header, right': SCRIPTS.headerRight,
        'Footer, left': SCRIPTS.footerLeft,
        'Footer, centre': SCRIPTS.footerCenter,
      }),
    options: () => SCRIPTS,
  },
  'a picture tiled as a watermark': {
    slug: 'watermark',
    files: () => [letter, pictures.png],
    async set(tool) {
      await tool.fill({ Rotation: '30', 'Share of the page’s width': '0.2' });
      await tool.page.getByLabel('Repeat all over').check();
    },
    options: () => ({ rotation: 30, scale: 0.2, tile: true }),
  },
  'a merge of a PDF and every kind of picture, with a contents page': {
    slug: 'merge',
    files: () => [letter, ...Object.values(pictures)],
    set: ({ page }) => page.getByLabel('Add a contents page').check(),
    options: () => ({ contentsPage: true }),
  },
  'a photograph compressed to a size, in gray': {
    slug: 'compress',
    files: () => [album],
    async set(tool) {
      await tool.page.getByLabel('Grayscale').check();
      await tool.page.getByLabel('Aim for a size').check();
      await tool.fill({ 'At most, in MB': '0.02' });
    },
    options: () => ({ grayscale: true, targetBytes: 20_000 }),
  },
  'a photograph extracted as PNG': {
    slug: 'extract-images',
    files: () => [album],
    set: ({ page }) => page.getByLabel('All as PNG').check(),
    options: () => ({ format: 'png' }),
  },
  'a pipeline that redacts two files, passes one on and leaves one out': {
    slug: 'pipeline',
    files: async () => [letter, notAPdf, await makePdf('other', 1), album],
    set: (tool) => importPipeline(tool, PRODUCTION),
    options: () => PRODUCTION,
  },
  'a booklet': {
    slug: 'n-up',
    files: () => [letter],
    set: ({ page }) => page.getByLabel('Booklet').check(),
    options: () => ({ booklet: true }),
  },
  'a new bookmark among the old': {
    slug: 'bookmarks',
    files: () => [letter],
    set: (tool) => tool.button('Add').click(),
    options: () => ({
      bookmarks: [
        { title: 'Chapter 1', source: 0 },
        { title: 'Page 1', page: 1 },
        { title: 'Chapter 2', source: 1 },
      ],
    }),
  },
};

for (const [name, job] of Object.entries(jobs)) {
  test(`the hosts agree on ${name}`, async ({ tool: page }) => {
    const tool = deviceTools.find(({ slug }) => slug === job.slug);
    expect(tool && (await compareHosts(page, tool, job, [await job.files()]))).toBe(1);
  });
}
