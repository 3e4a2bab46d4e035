import { Link } from 'wouter';
import { Loaded } from '../account/parts/Loaded';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { buttonClass } from '../design/Button';
import { ProgressBar } from '../design/ProgressBar';
import { Section } from '../design/Section';
import { formatCents, formatTime } from '../i18n/formats';
import type { Usage } from './plan';

export function UsageSummary() {
  return (
    <Loaded remote={useRemote<Usage>('/usage', 10)}>
      {({ plan, tasksUsed, ocrPages, overageMills, periodEnd }) => (
        <Section
          title={t('usage.plan', { name: plan.name })}
          lead={t('usage.period', { count: tasksUsed, ocrPages, end: formatTime(periodEnd) })}
          actions={
            <Link href="/pricing" className={buttonClass({})}>
              {t('usage.seePlans')}
            </Link>
          }
        >
          {plan.tasks ? (
            <ProgressBar
              label={t('usage.used', { used: tasksUsed, tasks: plan.tasks })}
              percent={Math.min(100, (100 * tasksUsed) / plan.tasks)}
            />
          ) : null}
          {overageMills > 0 && (
            <p className="text-sm">
              {t('usage.overage', { amount: formatCents(overageMills / 10) })}
            </p>
          )}
        </Section>
      )}
    </Loaded>
  );
}
