import { t } from 'i18next';
import type { ComponentProps } from 'react';
import type { Tool } from '../catalogue/catalogue';
import { shelved } from '../catalogue/shelves';
import { Select } from '../design/TextField';

type SelectProps = ComponentProps<typeof Select<string>>;

/** Tools by category, after the `choices` that are given. Its values are their slugs. */
export function ToolSelect({
  tools,
  choices,
  ...select
}: SelectProps & { tools: readonly Tool[] }) {
  const listed = shelved(tools).flatMap(({ category, tools }) =>
    tools.map(({ slug, name, location }) => ({
      value: slug,
      label: location === 'server' ? `${name} · ${t('location.server')}` : name,
      group: t(`home.categories.${category}`),
    })),
  );
  return <Select {...select} choices={[...choices, ...listed]} />;
}
