import i18next from 'i18next';
import account from '../i18n/account.en.json';

// Not in `en.json`, which the home page loads.
i18next.addResourceBundle('en', 'account', account);

export const t = i18next.getFixedT(null, 'account');
