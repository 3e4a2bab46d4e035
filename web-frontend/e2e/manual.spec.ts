/** Runs every curl example in the README and the manual as it is written, and follows every link. */
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { pictures } from './support/pictures';
import { Project, ROOT } from './support/project';

const blocksIn = (page: string, language: string) =>
  [
    ...readFileSync(`${ROOT}/${page}`, 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'),
    ),
  ].map(([, block = '']) => block);

const PAGES = globSync(['README.md', 'docs/**/*.md'], { cwd: ROOT }).sort();

const anchorsIn = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  for (const page of PAGES) {
    const from = resolve(ROOT, page);
    for (const [link, path, anchor] of readFileSync(from, 'utf8').matchAll(
      /\]\(([\w./-]*)(?:#([\w-]+))?\)/g,
    )) {
      const to = path ? resolve(dirname(from), path) : from;
      expect(existsSync(to), `${page}: ${link}`).toBe(true);
      if (anchor) expect(anchorsIn(to), `${page}: ${link}`).toContain(anchor);
    }
  }
});

for (const page of PAGES) {
  const examples = blocksIn(page, 'sh').filter((block) => block.includes('curl '));
  if (examples.length === 0) continue;

  test(`the examples in ${page} work`, async () => {
    const { PDFWORKS_E2E_URL: url = '', PDFWORKS_E2E_KEY: key = '' } = process.env;
    const project = new Project();
    const pdf = await makePdf('Zebulon Pike pays in 30 days to z@example.com ', 5);
    for (const name of ['a', 'b', 'lease', 'contract', 'scan'])
      project.write(`${name}.pdf`, pdf.buffer);
    project.write('logo.png', pictures.png.buffer);
    project.write('steps.json', blocksIn('docs/tools/batch.md', 'json')[0] ?? '');
    project.write('pipeline.json', '{"steps": [{"tool": "compress"}]}');
    project.write('data/first-api-key', key);
    const script = [
      'curl() { command curl --fail --silent --show-error "$@" && echo >>calls; }',
      ...examples,
    ]
      .join('\n')
      .replaceAll('http://127.0.0.1:8080', url);

    await project.run(script, {
      URL: url,
      KEY: `Authorization: Bearer ${key}`,
      RECEIVER: `${url}/health/live`,
    });

    expect(project.read('calls')).toHaveLength(examples.join().split('curl ').length - 1);
    project.remove();
  });
}
