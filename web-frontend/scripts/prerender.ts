/** Writes the public pages as HTML, for crawlers and for browsers without scripts. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createElement as tag, type ReactNode } from 'react';
import { renderToStaticMarkup as html } from 'react-dom/server';
import { tools } from '../target/generated/tools.ts';
import about from '../src/i18n/about.en.json' with { type: 'json' };
import account from '../src/i18n/account.en.json' with { type: 'json' };
import en from '../src/i18n/en.json' with { type: 'json' };

const folder = 'target/classes/pages';
const index = readFileSync('target/classes/static/index.html', 'utf8');

function write(name: string, title: string, description: string, ...body: ReactNode[]): void {
  const head =
    html(tag('title', null, en.app.title.replace('{{page}}', title))) +
    html(tag('meta', { name: 'description', content: description }));
  const main = html(
    tag(
      'div',
      { className: 'prerendered' },
      tag('h1', null, title),
      tag('p', null, description),
      ...body,
    ),
  );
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
  ...tools.map(({ route, name, summary }) =>
    tag('p', null, tag('a', { href: route }, name), `: ${summary}`),
  ),
);

write('batch', en.batch.name, en.batch.summary);

write(
  'privacy',
  en.privacy.title,
  en.privacy.lead,
  ...en.privacy.sections.flatMap(({ heading, points }) => [
    tag('h2', null, heading),
    tag('ul', null, ...points.map((point) => tag('li', null, point))),
  ]),
);

// The server repeats these lines for its plans.
const { pricing } = account;
write(
  'pricing',
  pricing.title,
  pricing.lead,
  tag(
    'ul',
    null,
    tag('li', { 'data-per-seat': false }, `{{name}}: {{price}} ${pricing.aMonth}`),
    tag('li', { 'data-per-seat': true }, `{{name}}: {{price}} ${pricing.aSeat}`),
  ),
);

for (const { slug, name, summary, location } of tools) {
  const { steps, questions } = about[location];
  write(
    slug,
    name,
    summary,
    tag('h2', null, about.how),
    tag('ol', null, ...steps.map((step) => tag('li', null, step))),
    tag('h2', null, about.questions),
    ...[about.tools[slug], ...questions].flatMap(({ question, answer }) => [
      tag('h3', null, question),
      tag('p', null, answer),
    ]),
  );
}
