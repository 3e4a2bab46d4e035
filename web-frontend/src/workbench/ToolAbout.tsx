import type { Tool } from '../catalogue/catalogue';
import strings from '../i18n/about.en.json';
import { translatorOf } from '../i18n/i18n';

const t = translatorOf('about', strings);

/** The same words as scripts/prerender.ts gives a crawler. */
export function ToolAbout({ tool }: { tool: Tool }) {
  const { steps, questions } = t(tool.location, { returnObjects: true });
  const ownQuestion = t(`tools.${tool.slug}`, { returnObjects: true });
  return (
    <div className="mt-14 grid gap-x-16 gap-y-10 md:grid-cols-2">
      <section>
        <h2 className="headline text-2xl">{t('how')}</h2>
        <ol className="mt-4 list-decimal space-y-3 pl-5 text-sm/relaxed text-muted">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
      <section>
        <h2 className="mb-1 headline text-2xl">{t('questions')}</h2>
        {[ownQuestion, ...questions].map(({ question, answer }) => (
          <details key={question} className="border-b text-sm/relaxed">
            <summary className="cursor-pointer py-3 font-semibold">{question}</summary>
            <p className="pb-3 text-muted">{answer}</p>
          </details>
        ))}
      </section>
    </div>
  );
}
