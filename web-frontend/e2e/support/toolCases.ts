import { takesExtras } from '../../src/catalogue/accepts';
import { catalogue, type Tool, type ToolSlug } from '../../src/catalogue/catalogue';
import { makePdf, type Recipe, type Sample } from './makePdf';
import { pictures } from './pictures';
import { behind } from './protection';
import type { ToolPage } from './toolPage';

/** One job, said twice: as a user sets it on the page, and as options for the API. */
export interface ToolCase {
  set?: (tool: ToolPage) => Promise<void>;
  options: (pageCounts: number[]) => object;
  /** What a made PDF needs to give the tool something to do. */
  recipe?: Recipe;
  /** Files that follow the first in another role. */
  extras?: Sample[];
  /** The paths in the corpus that give the tool something to do; any PDF if left out. */
  corpus?: RegExp;
  /** Gives a result for the other files where one cannot be read. */
  skipsUnreadable?: boolean;
  /** What to compare of a result that never has the same bytes twice. */
  likeness?: (result: Buffer) => Promise<object>;
}

const NEW_PASSWORD = 'Grüße aus Köln';

const PLACE = { page: 1, x: 72, y: 90, width: 140, height: 30 };

/** Puts something on the first page by keyboard, and then says exactly where. */
async function place(tool: ToolPage, mode: string, name: string, typed?: string) {
  const { page } = tool;
  await page.getByRole('group', { name: 'What to do' }).getByText(mode).click();
  await page.locator('[data-text=read]').first().waitFor();
  await tool.button(name).press('Enter');
  await page.getByRole('application').press('Enter');
  if (typed) await page.getByRole('textbox', { name }).fill(typed);
  await sayWhere(tool);
}

async function sayWhere(tool: ToolPage) {
  await tool.page.getByText('Exact place').click();
  const { x, y, width, height } = PLACE;
  await tool.fill({ X: `${x}`, Y: `${y}`, Width: `${width}`, Height: `${height}` });
}

const cases: Partial<Record<ToolSlug, ToolCase>> = {
  merge: {
    set: ({ page }) => page.getByLabel('Group by file').check(),
    options: () => ({ bookmarks: 'per-file' }),
  },
  split: {
    set: ({ page }) => page.getByLabel('Pages in each part').fill('3'),
    options: () => ({ every: 3 }),
  },
  'extract-pages': {
    set: ({ page }) => page.getByLabel('Pages to extract').fill('odd'),
    options: () => ({ pages: 'odd' }),
  },
  'delete-pages': {
    set: ({ page }) => page.getByLabel('Pages to delete').fill('last'),
    options: () => ({ pages: 'last' }),
  },
  rotate: {
    set: ({ page }) => page.getByLabel('Upside down').check(),
    options: () => ({ degrees: 180 }),
  },
  organize: {
    async set(tool) {
      await tool.button('Reverse the order').click();
      await tool.button('Insert a blank page').click();
    },
    options: (pageCounts) => ({
      order: [
        ...pageCounts
          .flatMap((length, file) =>
            Array.from({ length }, (_, page) => ({ file: file + 1, page: page + 1 })),
          )
          .reverse(),
        { blank: true },
      ],
    }),
  },
  'remove-blank-pages': {
    set: ({ page }) => page.getByLabel('Only clean pages').check(),
    options: () => ({ sensitivity: 'low' }),
    recipe: { blank: [2] },
  },
  compress: { options: () => ({}), recipe: { photo: true } },
  watermark: {
    set: (tool) => tool.fill({ 'Watermark text': 'Brouillon\nЧерновик', Opacity: '0.5' }),
    options: () => ({ text: 'Brouillon\nЧерновик', opacity: 0.5 }),
  },
  'page-numbers': {
    async set(tool) {
      await tool.fill({ 'Text to print': '{page} / {pages}', 'First number': '4' });
      await tool.page.getByLabel('Top right').check();
    },
    options: () => ({ format: '{page} / {pages}', start: 4, position: 'top-right' }),
  },
  'header-footer': {
    set: (tool) => tool.fill({ 'Footer, left': '{date}', 'Footer, centre': '' }),
    options: () => ({ headerCenter: '{filename}', footerLeft: '{date}' }),
  },
  bates: {
    set: (tool) => tool.fill({ Prefix: 'ACME-', 'First number': '98' }),
    options: () => ({ prefix: 'ACME-', start: 98 }),
    skipsUnreadable: true,
  },
  crop: {
    set: (tool) => tool.fill({ Top: '0.5', Left: '0.25' }),
    options: () => ({ margins: { top: 36, bottom: 0, left: 18, right: 0 } }),
  },
  resize: {
    async set({ page }) {
      await page.getByLabel('Paper', { exact: true }).selectOption('a5');
    },
    options: () => ({ paper: 'a5' }),
  },
  'n-up': {
    set: ({ page }) => page.getByRole('radio', { name: '4' }).check(),
    options: () => ({ perSheet: 4 }),
  },
  'images-to-pdf': {
    async set({ page }) {
      await page.getByLabel('Paper', { exact: true }).selectOption('letter');
    },
    options: () => ({ paper: 'letter' }),
    corpus: /^pictures\//,
  },
  'extract-images': { options: () => ({}), recipe: { photo: true }, corpus: /^images\/.*\.pdf$/ },
  'pdf-to-images': {
    set: (tool) => tool.fill({ 'Dots per inch': '72', 'Pages to work on': '1' }),
    options: () => ({ dpi: 72, pages: '1' }),
    recipe: { photo: true },
  },
  metadata: {
    set: (tool) => tool.fill({ Title: 'Überblick 概要' }),
    options: () => ({ title: 'Überblick 概要' }),
  },
  bookmarks: {
    set: ({ page }) => page.getByLabel('Remove them all').check(),
    options: () => ({ action: 'remove' }),
  },
  attachments: {
    set: (tool) => tool.fill({ Description: 'Our logo' }),
    options: () => ({ description: 'Our logo' }),
    extras: [pictures.png],
  },
  edit: {
    set: (tool) => place(tool, 'Edit', 'New text', 'Grüße, Привет'),
    options: () => ({ edits: [{ type: 'add-text', ...PLACE, text: 'Grüße, Привет' }] }),
  },
  annotate: {
    set: (tool) => place(tool, 'Annotate', 'Ellipse'),
    options: () => ({ edits: [{ type: 'ellipse', ...PLACE, color: '#c62828', lineWidth: 2 }] }),
  },
  sign: {
    async set(tool) {
      await tool.button('Add your signature').click();
      await tool.page.getByLabel('Type', { exact: true }).check();
      await tool.fill({ 'Your name': 'A. Signer' });
      await tool.button('Use this signature').click();
      await tool.page.locator('[data-text=read]').first().waitFor();
      await tool.page.getByRole('application').press('Enter');
      await sayWhere(tool);
    },
    options: () => ({ edits: [{ type: 'signature', ...PLACE, text: 'A. Signer' }] }),
  },
  // Any file can be written on. forms.spec.ts compares the hosts on a form's own fields.
  'fill-form': {
    set: (tool) => place(tool, 'Fill', 'New text', 'Zoë'),
    options: () => ({ edits: [{ type: 'add-text', ...PLACE, text: 'Zoë' }] }),
    corpus: /^forms\//,
  },
  'create-form': {
    async set(tool) {
      await place(tool, 'Fields', 'Text field');
      await tool.fill({ 'Field name': 'Reviewer', 'Starts with': 'Zoë' });
    },
    options: () => ({
      fields: [{ ...PLACE, name: 'Reviewer', value: 'Zoë', borderColor: '#000000' }],
    }),
  },
  'form-data': { options: () => ({ format: 'csv' }), corpus: /^forms\//, skipsUnreadable: true },
  flatten: { options: () => ({}), corpus: /^forms\// },
  redact: {
    async set(tool) {
      await tool.page.getByText('Patterns, label and more').click();
      await tool.fill({
        'Pages to search': '1',
        'Label on the boxes': 'Gone',
        'Find and remove': '1\nthe',
      });
      await tool.page.getByLabel('Email').check();
    },
    options: () => ({ terms: ['1', 'the'], presets: ['email'], pages: '1', label: 'Gone' }),
  },
  'verify-signature': { options: () => ({}), corpus: /^signed\// },
  'check-redaction': { options: () => ({}), corpus: /^bad-redactions\// },
  compare: { options: () => ({}), extras: [await makePdf('revised', 3, { photo: true })] },
  'pdf-to-text': {
    set: ({ page }) => page.getByLabel('Join the lines of each paragraph').check(),
    options: () => ({ joinLines: true }),
  },
  'to-markdown': { options: () => ({}), corpus: /^tables\/.*\.pdf$/ },
  segment: {
    async set(tool) {
      await tool.page.getByLabel('Largest segment').selectOption('custom');
      await tool.fill({ 'At most': '60', Overlap: '15', 'Tags to choose from': 'Résumé, Data' });
    },
    options: () => ({ maxSize: 60, unit: 'tokens', overlap: 15, tags: ['Résumé', 'Data'] }),
    corpus: /^general\/docling.*\.pdf$/,
  },
  sanitize: { options: () => ({}) },
  protect: {
    async set(tool) {
      await tool.fill({
        'Password to open': NEW_PASSWORD,
        'Password to open, again': NEW_PASSWORD,
      });
      await tool.page.getByLabel('Copy text and pictures').uncheck();
      await tool.page.getByLabel('Change the content').uncheck();
    },
    options: () => ({
      userPassword: NEW_PASSWORD,
      permissions: ['print', 'print-high-quality', 'annotate', 'fill-forms', 'assemble'],
    }),
    likeness: (pdf) => behind(NEW_PASSWORD, pdf),
  },
  unlock: { options: () => ({}), corpus: /^encrypted\// },
  pipeline: {
    async set(tool) {
      // The steps outlast Start over.
      if (await tool.page.getByRole('list', { name: 'Steps' }).isVisible()) return;
      for (const slug of ['merge', 'rotate']) {
        await tool.page.getByLabel('Tool for the next step').selectOption(slug);
        await tool.button('Add step').click();
        await tool.page.getByRole('heading', { name: new RegExp(`^\\d. ${slug}`, 'i') }).waitFor();
      }
      await tool.page.getByLabel('Upside down').check();
    },
    options: () => ({ steps: [{ tool: 'merge' }, { tool: 'rotate', options: { degrees: 180 } }] }),
  },
  repair: { options: () => ({}) },
  inspect: { options: () => ({}) },
};

export const deviceTools = catalogue.filter(({ location }) => location === 'device');

export function caseOf({ slug }: Tool): ToolCase {
  const found = cases[slug];
  if (!found) throw new Error(`The device tool ${slug} has no case`);
  return found;
}

export const takesPdfs = ({ accepts }: Tool) => accepts.includes('application/pdf');

/** A file that the tool has something to do with, named after `label`. */
export async function sampleFor(tool: Tool, label: string, recipe: Recipe): Promise<Sample> {
  if (!takesPdfs(tool)) return { ...pictures.jpeg, name: `${label}.jpg` };
  return makePdf(label, 4, { ...recipe, ...caseOf(tool).recipe });
}

const companion = await makePdf('companion', 3, { rich: true });

/** `file`, with others where the tool takes several. */
export function inCompany(tool: Tool, file: Sample): Sample[] {
  if (takesExtras(tool) || tool.maxFiles === 1) return [file, ...(caseOf(tool).extras ?? [])];
  return [takesPdfs(tool) ? companion : pictures.png, file];
}
