import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { usePageTitle } from '../app/usePageTitle';
import { catalogue, type Category, type Tool } from '../catalogue/catalogue';
import { Button } from '../design/Button';
import { HowItWorks } from './HowItWorks';
import { SearchBox } from './SearchBox';
import { searchTools } from './searchTools';
import { ToolCard } from './ToolCard';

/** A category that the engine declares and this lacks does not compile. */
const SHELF_OF: Record<Category, number> = {
  organize: 1,
  security: 2,
  optimize: 3,
  stamp: 4,
  convert: 5,
  edit: 6,
  check: 7,
};
const CATEGORIES = [...new Set(catalogue.map(({ category }) => category))].sort(
  (a, b) => SHELF_OF[a] - SHELF_OF[b],
);

export function HomePage() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const found = searchTools(catalogue, query, ({ slug }) => t(`tools.${slug}.synonyms`));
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
        CATEGORIES.map((category) => (
          <Shelf
            key={category}
            title={t(`home.categories.${category}`)}
            tools={catalogue.filter((tool) => tool.category === category)}
          />
        ))}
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

function Shelf({ title, tools }: { title: string; tools: readonly Tool[] }) {
  return (
    <section className="mb-10">
      <h2 className="mb-3 headline text-2xl">{title}</h2>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3 xl:grid-cols-4">
        {tools.map((tool) => (
          <ToolCard key={tool.slug} tool={tool} />
        ))}
      </ul>
    </section>
  );
}
