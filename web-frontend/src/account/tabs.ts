import { mayManage, offers, type Profile } from './session';
import { t } from './strings';

export function tabsFor(profile: Profile) {
  return [
    { href: '/dashboard', label: t('tabs.dashboard') },
    { href: '/envelopes', label: t('tabs.envelopes') },
    { href: '/templates', label: t('tabs.templates') },
    { href: '/workspace', label: t('tabs.workspace') },
    ...(mayManage(profile) && offers().billing
      ? [{ href: '/billing', label: t('tabs.billing') }]
      : []),
    ...(mayManage(profile) ? [{ href: '/developers', label: t('tabs.developers') }] : []),
    { href: '/account', label: t('tabs.account') },
    ...(profile.siteRole === 'user' ? [] : [{ href: '/admin', label: t('tabs.admin') }]),
  ];
}
