import { lazy, type ComponentType } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { NotFoundPage } from '../app/NotFoundPage';
import { BillingPage } from '../billing/BillingPage';
import { PricingPage } from '../billing/PricingPage';
import { Notice } from '../design/Notice';
import { EnvelopeList } from '../esign/sending/EnvelopeList';
import { TemplateList } from '../esign/sending/TemplateList';
import { LeaveButton } from '../workspace/LeaveButton';
import { WorkspacePage } from '../workspace/WorkspacePage';
import { change } from './api';
import { Dashboard } from './Dashboard';
import { InvitationPage, ResetPage, VerifyPage } from './entrance/mailedLinks';
import { SignedIn } from './entrance/SignedIn';
import { Form } from './parts/Form';
import { TabbedPage } from './parts/TabbedPage';
import { offers, type Profile } from './session';
import { SettingsPage } from './settings/SettingsPage';
import { TwoStep } from './settings/TwoStep';
import { t } from './strings';
import { tabsFor } from './tabs';

import { DevelopersPage } from '../developers/DevelopersPage';

const AdminPages = lazy(() => import('../admin/AdminPages'));

type Page = ComponentType<{ profile: Profile }>;

const DOORS = { '/sign-in': 'signIn', '/sign-up': 'signUp', '/forgot': 'forgot' } as const;
const PAGES: Record<string, Page> = {
  '/dashboard': Dashboard,
  '/envelopes': EnvelopeList,
  '/templates': TemplateList,
  '/workspace': WorkspacePage,
  '/billing': BillingPage,
  '/developers': DevelopersPage,
  '/account': SettingsPage,
};

export default function AccountPages() {
  return (
    <Switch>
      <Route path="/verify" component={VerifyPage} />
      <Route path="/reset" component={ResetPage} />
      <Route path="/invitation" component={InvitationPage} />
      <Route path="/pricing" component={offers().billing ? PricingPage : NotFoundPage} />
      <Route path="/admin/*?">
        <SignedIn>
          {(profile) =>
            profile.siteRole === 'user' ? <NotFoundPage /> : <AdminPages profile={profile} />
          }
        </SignedIn>
      </Route>
      {Object.entries(DOORS).map(([path, step]) => (
        <Route key={path} path={path}>
          <SignedIn first={step}>{() => <Redirect to="/dashboard" replace />}</SignedIn>
        </Route>
      ))}
      {Object.entries(PAGES).map(([path, Page]) => (
        <Route key={path} path={path}>
          <SignedIn>{(profile) => <Frame profile={profile} Page={Page} />}</SignedIn>
        </Route>
      ))}
    </Switch>
  );
}

function Frame({ profile, Page }: { profile: Profile; Page: Page }) {
  const { workspace, email } = profile;
  return (
    <TabbedPage
      title={(workspace ?? profile).name}
      lead={workspace ? t('inWorkspace', { role: t(`roles.${workspace.role}`), email }) : email}
      tabs={tabsFor(profile)}
    >
      {!profile.isVerified && (
        <Notice tone="warning" heading={t('verify.title')}>
          <p className="mb-2">{t('verify.pending', { email })}</p>
          <Form
            isInline
            submit={t('verify.resend')}
            done={t('verify.resent')}
            onSubmit={() => change('POST', '/account/email/resend')}
          />
        </Notice>
      )}
      {workspace?.owesMfa ? (
        <>
          <Notice tone="warning" role="status">
            <p className="mb-2">{t('twoStep.owed', { name: workspace.name })}</p>
            {workspace.role !== 'owner' && (
              <LeaveButton workspace={workspace} userId={profile.id} />
            )}
          </Notice>
          <TwoStep profile={profile} />
        </>
      ) : (
        <Page key={workspace?.id} profile={profile} />
      )}
    </TabbedPage>
  );
}
