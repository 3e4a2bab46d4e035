import { Layers, Send } from 'lucide-react';
import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { usePageTitle } from '../app/usePageTitle';
import { worksOn } from '../catalogue/accepts';
import { catalogue } from '../catalogue/catalogue';
import { shelved } from '../catalogue/shelves';
import { Button } from '../design/Button';
import { offer } from '../workbench/carry';
import { HowItWorks } from './HowItWorks';
import { SearchBox } from './SearchBox';
import { searchTools } from './searchTools';
import { ToolCard, type Listed } from './ToolCard';
import { useOfferedFiles } from './useOfferedFiles';

const SHELVES = shelved(catalogue.filter(({ slug }) => slug !== 'pipeline'));
const PIPELINE = catalogue.filter(({ slug }) => slug === 'pipeline');

export function HomePage() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const batch = { ...t('batch', { returnObjects: true }), route: '/batch', icon: Layers };
  const request = { ...t('request', { returnObjects: true }), route: '/envelopes/new', icon: Send };
  const [files, forgetFiles] = useOfferedFiles();
  const fitting = catalogue.filter((tool) => worksOn(tool, files));
  const offered = files[0] && { name: files[0].name, count: files.length };
  const isNarrowed = Boolean(query || offered);
  const found = searchTools<Listed>(
    offered ? fitting : [...catalogue, batch, request],
    query,
    (listed) => ('slug' in listed ? t(`tools.${listed.slug}.synonyms`) : listed.synonyms),
  );

  usePageTitle(t('home.title'));

  function bringFiles(listed: Listed) {
    if ('slug' in listed) offer(files, listed.slug);
  }

  function seeAll() {
    setQuery('');
    forgetFiles();
  }

  return (
    <>
      <section className="mx-auto max-w-3xl pt-10 pb-10 text-center sm:pt-16 sm:pb-12">
        <h1 className="headline text-[2.5rem]/[1.05] sm:text-6xl/[1.05]">
          <Trans
            i18nKey="home.headline"
            components={{ accent: <span className="whitespace-nowrap text-accent" /> }}
          />
        </h1>
        <p className="mx-auto mt-4 max-w-xl text-pretty text-muted sm:text-lg">{t('home.lead')}</p>
        <SearchBox
          query={query}
          onChange={setQuery}
          onSubmit={() => {
            if (!query || !found[0]) return;
            bringFiles(found[0]);
            navigate(found[0].route);
          }}
        />
        <p className="mt-3 text-sm text-muted max-sm:hidden">{t('home.dropHint')}</p>
      </section>

      <p role="status" className="sr-only">
        {isNarrowed && t('home.found', { count: found.length })}
      </p>
      {!isNarrowed && (
        <>
          {SHELVES.map(({ category, tools }) => (
            <Shelf key={category} title={t(`home.categories.${category}`)} tools={tools} />
          ))}
          <Shelf title={t('home.signatures')} tools={[request]} />
          <Shelf title={t('home.manyAtOnce')} tools={[batch, ...PIPELINE]} />
        </>
      )}
      {isNarrowed && found.length > 0 && (
        <Shelf
          title={offered ? t('home.forFiles', offered) : t('home.matches')}
          tools={found}
          onChoose={bringFiles}
        />
      )}
      {found.length === 0 && (
        <div className="card px-6 py-12 text-center">
          <p className="mb-4 wrap-anywhere text-muted">
            {offered && !query
              ? t('home.noneForFiles', offered)
              : t('home.nothingFound', { query })}
          </p>
          <Button onClick={seeAll}>{t('app.seeTools')}</Button>
        </div>
      )}
      {offered && found.length > 0 && <Button onClick={seeAll}>{t('app.seeTools')}</Button>}

      <HowItWorks />
    </>
  );
}

function Shelf({
  title,
  tools,
  onChoose,
}: {
  title: string;
  tools: readonly Listed[];
  onChoose?: (tool: Listed) => void;
}) {
  return (
    <section className="mb-10">
      <h2 className="mb-3 headline text-2xl wrap-anywhere">{title}</h2>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3 xl:grid-cols-4">
        {tools.map((tool) => (
          <ToolCard key={tool.route} tool={tool} onChoose={() => onChoose?.(tool)} />
        ))}
      </ul>
    </section>
  );
}
