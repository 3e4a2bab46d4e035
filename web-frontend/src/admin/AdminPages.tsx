import { useLocation } from 'wouter';
import { AuditTable } from '../account/parts/AuditTable';
import { TabbedPage } from '../account/parts/TabbedPage';
import type { Profile } from '../account/session';
import { NotFoundPage } from '../app/NotFoundPage';
import { Section } from '../design/Section';
import { Jobs } from './Jobs';
import { MailLog } from './MailLog';
import { Overview } from './Overview';
import { People } from './People';
import { t } from './strings';
import { System } from './System';

const TABS = [
  { href: '/admin', name: 'overview', Page: Overview },
  { href: '/admin/jobs', name: 'jobs', Page: Jobs },
  { href: '/admin/people', name: 'people', Page: People },
  { href: '/admin/mail', name: 'mail', Page: MailLog },
  { href: '/admin/system', name: 'system', Page: System },
  { href: '/admin/audit', name: 'audit', Page: StaffLog },
] as const;

export default function AdminPages({ profile }: { profile: Profile }) {
  const [path] = useLocation();
  const Page = TABS.find(({ href }) => href === path)?.Page;
  const mayAct = profile.siteRole === 'admin';
  if (!Page) return <NotFoundPage />;
  return (
    <TabbedPage
      title={t('title')}
      lead={t(mayAct ? 'lead' : 'supportLead')}
      tabs={TABS.map(({ href, name }) => ({ href, label: t(`tabs.${name}`) }))}
    >
      <Page mayAct={mayAct} />
    </TabbedPage>
  );
}

function StaffLog() {
  return (
    <Section title={t('tabs.audit')}>
      <AuditTable path="/admin/audit" />
    </Section>
  );
}
