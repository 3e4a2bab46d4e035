import { useTranslation } from 'react-i18next';
import type { Tool } from '../catalogue/catalogue';

/** The same words as scripts/prerender.ts gives a crawler. */
export function ToolAbout({ tool }: { tool: Tool }) {
  const { t } = useTranslation();
  const { steps, questions } = t(`about.${tool.location}`, { returnObjects: true });
  return (
    <div className="mt-14 grid gap-x-16 gap-y-10 md:grid-cols-2">
      <section>
        <h2 className="headline text-2xl">{t('about.how')}</h2>
        <ol className="mt-4 list-decimal space-y-3 pl-5 text-sm/relaxed text-muted">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
      <section>
        <h2 className="mb-1 headline text-2xl">{t('about.questions')}</h2>
        {questions.map(({ question, answer }) => (
          <details key={question} className="border-b text-sm/relaxed">
            <summary className="cursor-pointer py-3 font-semibold">{question}</summary>
            <p className="pb-3 text-muted">{answer}</p>
          </details>
        ))}
      </section>
    </div>
  );
}
