import { expect, it, vi } from 'vitest';
import { catalogue, type Tool } from '../catalogue/catalogue';
import { startI18n } from '../i18n/i18n';

vi.doMock('../engine/runTool', () => ({ runTool: vi.fn() }));
vi.stubGlobal('location', { search: '' });

await startI18n();
const { createBench } = await import('../workbench/store');
const { curlLine, exported, imported, stepsOf } = await import('./exchange');
const { rememberLastNumber } = await import('./lastNumbers');
const { default: view } = await import('./pipeline');
const { contentsOf, stepsOfPreset } = await import('./presets');
const { changed, jsonOf, lackOf, newStep, numberingOf, pipelineOf } = await import('./step');
const { locationFor } = await import('../server/needs');
const { needsOfBench } = await import('../workbench/call');
const { newInput } = await import('../inputs/input');

const toolOf = (wanted: string) => (catalogue.filter(({ slug }) => slug === wanted) as [Tool])[0];

it('uploads once a server step is added', async () => {
  const bench = createBench({ tool: toolOf('pipeline'), view });
  const shown = () => locationFor(needsOfBench(bench.getState()));
  const onDevice = await newStep(toolOf('repair'));
  const onServer = await newStep(toolOf('ocr'));

  bench.getState().change({ steps: [onDevice, onServer] });
  expect(shown()).toBe('server');

  bench.getState().change({ steps: [onDevice] });
  expect(shown()).toBe('device');
});

const WITH_OWN_SETTINGS = [
  { tool: 'merge', options: { bookmarks: 'per-file' } },
  { tool: 'split', options: { maxBytes: 2_500_000 } },
  { tool: 'compress', options: { targetBytes: 500_000, grayscale: true } },
  { tool: 'watermark', options: { text: 'Copy', rotation: 30, fontSize: 20 } },
  { tool: 'header-footer', options: { footerLeft: '{date}' } },
  { tool: 'resize', options: { width: 300, height: 400 } },
  { tool: 'n-up', options: { booklet: true, margin: 0, gap: 0 } },
  { tool: 'redact', options: { terms: ['Dana', 'Reyes'], presets: ['email'] } },
  { tool: 'protect', options: { userPassword: 'open sesame', permissions: ['print'] } },
];

const WITH_SCHEMA_FORM = [
  { tool: 'rotate', options: { degrees: 180, pages: 3 } },
  { tool: 'crop', options: { region: { x: 1, y: 2, width: 3, height: 4 } } },
  { tool: 'redact', options: { regions: [{ page: 1, x: 1, y: 2, width: 3, height: 4 }] } },
  { tool: 'metadata', options: { title: '' } },
];

it("exports what it imported, shown with a tool's own settings where those can say it all", async () => {
  const json = { steps: [...WITH_OWN_SETTINGS, ...WITH_SCHEMA_FORM], allowNoMatches: false };
  const steps = await imported(new Blob(['\ufeff', JSON.stringify(json)]));
  expect(JSON.parse(exported(steps))).toEqual(json);
  expect(steps.filter(({ view }) => view.asStep).map(jsonOf)).toEqual(WITH_OWN_SETTINGS);
});

it("reopens every tool's first settings in that tool's own view", async () => {
  for (const tool of catalogue) {
    const fresh = await newStep(tool);
    if (!fresh.view.asStep) continue;
    const reopened = await newStep(tool, jsonOf(fresh).options);
    expect(reopened.view.Settings, tool.slug).toBe(fresh.view.Settings);
  }
}, 60_000);

it.each([
  ['steps: [', 'is not JSON'],
  ['{"steps": []}', 'has no steps'],
  ['{"steps": [{"tool": "rotate"}], "password": "x"}', 'has “password” beside its steps'],
  ['[{"tool": "rotate"}, null]', 'Step 2 should have a “tool”'],
  ['[{"tool": "pipeline"}]', 'Step 1 names “pipeline”'],
  ['[{"tool": "rotate", "options": {"angle": 90}}]', 'It takes: degrees, pages'],
])('refuses to import %s', async (text, message) => {
  await expect(imported(new Blob([text]))).rejects.toThrow(message);
});

it('saves secrets only if asked, and will not run without one that it left out', async () => {
  const steps = await stepsOf(WITH_OWN_SETTINGS.slice(-2));
  expect(pipelineOf(await stepsOfPreset(contentsOf(steps, true)))).toEqual(pipelineOf(steps));

  const saved = contentsOf(steps, false);
  expect(JSON.stringify(saved)).not.toMatch(/Dana|sesame/);
  const redacting = (await stepsOfPreset(saved)).slice(0, 1);
  expect(lackOf(redacting)).toBe('withheld');
  expect(lackOf(redacting.map((step) => changed(step, { terms: 'Dana' })))).toBeUndefined();
});

it('goes on from the last Bates number of a prefix, unless a number was typed since', async () => {
  const step = changed(await newStep(toolOf('bates')), { prefix: 'A-' });
  await rememberLastNumber('A-', 90);
  const typed = changed(step, { start: 500 });
  const other = changed(step, { prefix: 'B-' });
  expect([step, typed, other].map((each) => numberingOf(each).start)).toEqual([91, 500, 1]);
  await rememberLastNumber('A-', 520);
  expect(numberingOf(typed).start).toBe(521);
});

it("quotes a file's name for the shell and for curl", async () => {
  const extras = [newInput(new File([], `it's $(x);".png`), '')];
  const line = curlLine('https://pdf.example', [
    { ...(await newStep(toolOf('watermark'))), extras },
  ]);
  expect(line).toContain(String.raw`-F 'file=@"it'\''s $(x);\".png"' `);
});
