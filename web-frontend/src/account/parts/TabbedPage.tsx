import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { usePageTitle } from '../../app/usePageTitle';

interface TabbedPageProps {
  title: string;
  lead: string;
  tabs: readonly { href: string; label: string }[];
  children: ReactNode;
}

export function TabbedPage({ title, lead, tabs, children }: TabbedPageProps) {
  const [path] = useLocation();
  usePageTitle(tabs.find(({ href }) => href === path)?.label ?? title);
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-5 pt-8">
      <div className="wrap-anywhere">
        <h1 className="headline text-3xl sm:text-4xl">
          <bdi>{title}</bdi>
        </h1>
        <p className="mt-0.5 text-muted">{lead}</p>
      </div>
      <nav aria-label={title} className="flex flex-wrap gap-x-6 border-b text-sm font-semibold">
        {tabs.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === path ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-2.5 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
