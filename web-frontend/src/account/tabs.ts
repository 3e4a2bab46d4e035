import { mayManage, offers, type Profile } from './session';
import { t } from './strings';

export function tabsFor(profile: Profile) {
  return [
    { href: '/dashboard', label: t('tabs.dashboard') },
    { href: '/envelopes', label: t('tabs.envelopes') },
    { href: '/templates', label: t('tabs.templates') },
    { href: '/workspace', label: t('tabs.workspace') },
    ...(mayManage(profile)
      ? [{ href: '/billing', label: t(offers().billing ? 'tabs.billing' : 'tabs.keys') }]
      : []),
    { href: '/account', label: t('tabs.account') },
    ...(profile.siteRole === 'user' ? [] : [{ href: '/admin', label: t('tabs.admin') }]),
  ];
}
