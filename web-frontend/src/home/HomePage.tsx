import { Layers, Send } from 'lucide-react';
import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { usePageTitle } from '../app/usePageTitle';
import { catalogue } from '../catalogue/catalogue';
import { shelved } from '../catalogue/shelves';
import { Button } from '../design/Button';
import { HowItWorks } from './HowItWorks';
import { SearchBox } from './SearchBox';
import { searchTools } from './searchTools';
import { ToolCard, type Listed } from './ToolCard';

const SHELVES = shelved(catalogue.filter(({ slug }) => slug !== 'pipeline'));
const PIPELINE = catalogue.filter(({ slug }) => slug === 'pipeline');

export function HomePage() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const batch = { ...t('batch', { returnObjects: true }), route: '/batch', icon: Layers };
  const request = { ...t('request', { returnObjects: true }), route: '/envelopes/new', icon: Send };
  const found = searchTools<Listed>([...catalogue, batch, request], query, (listed) =>
    'slug' in listed ? t(`tools.${listed.slug}.synonyms`) : listed.synonyms,
  );

  usePageTitle(t('home.title'));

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
            if (query && found[0]) navigate(found[0].route);
          }}
        />
      </section>

      <p role="status" className="sr-only">
        {query && t('home.found', { count: found.length })}
      </p>
      {!query &&
        SHELVES.map(({ category, tools }) => (
          <Shelf key={category} title={t(`home.categories.${category}`)} tools={tools} />
        ))}
      {!query && <Shelf title={t('home.signatures')} tools={[request]} />}
      {!query && <Shelf title={t('home.manyAtOnce')} tools={[batch, ...PIPELINE]} />}
      {query && found.length > 0 && <Shelf title={t('home.matches')} tools={found} />}
      {found.length === 0 && (
        <div className="card px-6 py-12 text-center">
          <p className="mb-4 wrap-anywhere text-muted">{t('home.nothingFound', { query })}</p>
          <Button onClick={() => setQuery('')}>{t('app.seeTools')}</Button>
        </div>
      )}

      <HowItWorks />
    </>
  );
}

function Shelf({ title, tools }: { title: string; tools: readonly Listed[] }) {
  return (
    <section className="mb-10">
      <h2 className="mb-3 headline text-2xl">{title}</h2>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3 xl:grid-cols-4">
        {tools.map((tool) => (
          <ToolCard key={tool.route} tool={tool} />
        ))}
      </ul>
    </section>
  );
}
