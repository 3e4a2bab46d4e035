import { useTranslation } from 'react-i18next';
import { usePageTitle } from './usePageTitle';

export default function PrivacyPage() {
  const { t } = useTranslation();
  const { title, lead, sections } = t('privacy', { returnObjects: true });
  usePageTitle(title);
  return (
    <div className="mx-auto max-w-2xl space-y-4">
      <div className="pt-6 pb-2 sm:pt-10 sm:pb-4">
        <h1 className="headline text-3xl sm:text-4xl">{title}</h1>
        <p className="mt-1 text-muted">{lead}</p>
      </div>
      {sections.map(({ heading, points }) => (
        <section key={heading} className="card p-5">
          <h2 className="font-semibold">{heading}</h2>
          <ul className="mt-3 list-disc space-y-2 pl-5 text-sm/relaxed text-muted">
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
