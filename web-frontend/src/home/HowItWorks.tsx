import { Bookmark, Terminal, WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const points = [
  { key: 'sealed', Icon: WifiOff },
  { key: 'whole', Icon: Bookmark },
  { key: 'api', Icon: Terminal },
] as const;

const example = (origin: string) => `curl ${origin}/v1/tools/merge \\
  -H "Authorization: Bearer $PDFWORKS_KEY" \\
  -F file=@report.pdf \\
  -F file=@appendix.pdf \\
  -o merged.pdf`;

export function HowItWorks() {
  const { t } = useTranslation();
  return (
    <section className="mt-16 grid items-center gap-x-16 gap-y-8 sm:mt-24 lg:grid-cols-2">
      <div>
        <h2 className="headline text-3xl sm:text-4xl">{t('home.how.title')}</h2>
        <ul className="mt-7 space-y-6">
          {points.map(({ key, Icon }) => (
            <li key={key} className="flex gap-4">
              <Icon className="mt-0.5 size-5 shrink-0 text-accent" strokeWidth={1.75} />
              <div>
                <h3 className="font-semibold">{t(`home.how.${key}.title`)}</h3>
                <p className="mt-1 text-sm/relaxed text-muted">{t(`home.how.${key}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
      <figure className="min-w-0 rounded-card border bg-terminal text-on-terminal shadow-raised">
        <figcaption className="border-b border-paper/10 px-5 py-3 text-sm">
          {t('home.how.example')}
        </figcaption>
        <pre
          translate="no"
          className="p-5 text-xs/6 wrap-anywhere whitespace-pre-wrap sm:text-sm/7"
        >
          {example(location.origin)}
        </pre>
      </figure>
    </section>
  );
}
