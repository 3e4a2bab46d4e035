import { Check } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { change, loadUsage } from '../account/api';
import { ActionButton, AskButton } from '../account/parts/buttons';
import { Loaded } from '../account/parts/Loaded';
import { mayManage, openDoor, useSession } from '../account/session';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { usePageTitle } from '../app/usePageTitle';
import { Badge } from '../design/Badge';
import { Button, buttonClass } from '../design/Button';
import { formatCents } from '../i18n/formats';
import { fileLimitOf, type Plan } from './plan';

export function PricingPage() {
  usePageTitle(t('pricing.title'));
  const isSignedIn = useSession((session) => session.isSignedIn);
  useEffect(() => void loadUsage(), [isSignedIn]);
  return (
    <div className="mx-auto max-w-5xl pt-12">
      <h1 className="text-center headline text-4xl">{t('pricing.title')}</h1>
      <p className="mx-auto mt-3 mb-8 max-w-xl text-center text-muted">{t('pricing.lead')}</p>
      <Loaded remote={useRemote<Plan[]>('/plans')}>
        {(plans) => (
          <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {plans
              .filter(({ key }) => key !== 'guest')
              .map((plan) => (
                <PlanCard key={plan.key} plan={plan} />
              ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

function PlanCard({ plan }: { plan: Plan }) {
  const { tasks, overageMills } = plan;
  const terms = [
    t('pricing.deviceTools'),
    tasks === null ? t('pricing.unlimited') : t(`pricing.tasks.${plan.taskPeriod}`, { tasks }),
    ...(overageMills === null
      ? []
      : [t('pricing.overage', { price: formatCents(overageMills / 10) })]),
    t('pricing.files', { size: fileLimitOf(plan) }),
    plan.envelopes === null
      ? t('pricing.anyEnvelopes')
      : t('pricing.envelopes', { count: plan.envelopes }),
    t('pricing.history', { days: plan.historyDays }),
  ];
  return (
    <li className="flex flex-col gap-4 card p-6">
      <div>
        <h2 className="font-semibold">{plan.name}</h2>
        <p className="mt-1 text-sm text-muted">
          <span className="mr-1.5 headline text-4xl text-ink">{formatCents(plan.priceCents)}</span>
          {t(plan.isPerSeat ? 'pricing.aSeat' : 'pricing.aMonth')}
        </p>
      </div>
      <ul className="flex-1 space-y-2 text-sm">
        {terms.map((term) => (
          <li key={term} className="flex gap-2">
            <Check className="mt-0.5 size-4 shrink-0 text-safe" />
            {term}
          </li>
        ))}
      </ul>
      <div className="flex min-h-9 items-center">
        <Choice plan={plan} />
      </div>
    </li>
  );
}

function Choice({ plan }: { plan: Plan }) {
  const { profile, usage } = useSession();
  if (!profile)
    return <Button onClick={() => openDoor('signUp')}>{t('entrance.signUp.offer')}</Button>;
  if (usage?.plan.key === plan.key) return <Badge tone="good">{t('pricing.current')}</Badge>;
  if (!usage || plan.priceCents === 0) return null;
  if (!mayManage(profile)) return <p className="text-sm text-muted">{t('pricing.askAdmin')}</p>;
  if (plan.isPerSeat && !profile.workspace)
    return (
      <Link href="/workspace" className={buttonClass({})}>
        {t('pricing.needsWorkspace')}
      </Link>
    );
  if (!plan.isPerSeat && plan.overageMills === null && profile.workspace)
    return <p className="text-sm text-muted">{t('pricing.personalOnly')}</p>;

  const label = t('pricing.choose', { name: plan.name });
  const choose = async () =>
    location.assign(
      (await change<{ url: string }>('POST', '/billing/plan', { plan: plan.key })).url,
    );
  // A subscriber is charged without passing through Checkout.
  return usage.plan.priceCents > 0 ? (
    <AskButton label={label} lead={t('pricing.changeLead')} onSubmit={choose} />
  ) : (
    <ActionButton variant="primary" label={label} action={choose} />
  );
}
