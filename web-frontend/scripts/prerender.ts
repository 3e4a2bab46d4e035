/** Writes the home page and each tool's as HTML, for crawlers and for browsers without scripts. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createElement as tag, type ReactNode } from 'react';
import { renderToStaticMarkup as html } from 'react-dom/server';
import { tools } from '../target/generated/tools.ts';
import en from '../src/i18n/en.json' with { type: 'json' };

const folder = 'target/classes/pages';
const index = readFileSync('target/classes/static/index.html', 'utf8');

function write(name: string, title: string, description: string, ...body: ReactNode[]): void {
  const head =
    html(tag('title', null, en.app.title.replace('{{page}}', title))) +
    html(tag('meta', { name: 'description', content: description }));
  const main = html(tag('div', { className: 'prerendered' }, ...body));
  const page = index
    .replace(/<title>.*<\/title>/, () => head)
    .replace('<div id="root">', (root) => root + main);
  writeFileSync(`${folder}/${name}.html`, page);
}

mkdirSync(folder, { recursive: true });

write(
  'home',
  en.home.title,
  en.home.lead,
  tag('h1', null, en.home.title),
  tag('p', null, en.home.lead),
  ...tools.map(({ route, name, summary }) =>
    tag('p', null, tag('a', { href: route }, name), `: ${summary}`),
  ),
);

for (const { slug, name, summary, location } of tools) {
  const { steps, questions } = en.about[location];
  write(
    slug,
    name,
    summary,
    tag('h1', null, name),
    tag('p', null, summary),
    tag('h2', null, en.about.how),
    tag('ol', null, ...steps.map((step) => tag('li', null, step))),
    tag('h2', null, en.about.questions),
    ...questions.flatMap(({ question, answer }) => [
      tag('h3', null, question),
      tag('p', null, answer),
    ]),
  );
}
