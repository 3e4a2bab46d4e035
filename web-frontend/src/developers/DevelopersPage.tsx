import { Loaded } from '../account/parts/Loaded';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { BarChart } from '../design/BarChart';
import { buttonClass } from '../design/Button';
import { Section } from '../design/Section';
import { LOCALE } from '../i18n/locale';
import { Keys } from './Keys';
import { Webhooks } from './Webhooks';

/** The server's days begin at midnight UTC. */
const formatUtcDay = (start: string) =>
  new Date(start).toLocaleDateString(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });

export function DevelopersPage() {
  const usage = useRemote<{ data: { start: string; tasks: number }[] }>('/usage/days', 30);
  return (
    <>
      <Section title={t('developers.start')} lead={t('developers.startLead')}>
        <p className="flex flex-wrap gap-2">
          <a href="/docs" className={buttonClass({})}>
            {t('developers.reference')}
          </a>
          <a href="/docs/errors" className={buttonClass({})}>
            {t('developers.errors')}
          </a>
        </p>
      </Section>
      <Keys />
      <Webhooks />
      <Loaded remote={usage}>
        {({ data: days }) => (
          <BarChart
            title={t('developers.usage')}
            summary={t('developers.usageLead', {
              count: days.reduce((sum, { tasks }) => sum + tasks, 0),
            })}
            steps={days}
            formatStart={formatUtcDay}
            series={[
              { label: t('developers.tasks'), color: 'bg-accent', valueOf: ({ tasks }) => tasks },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}
