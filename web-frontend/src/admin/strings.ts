import i18next from 'i18next';
import admin from '../i18n/admin.en.json';

i18next.addResourceBundle('en', 'admin', admin);

export const t = i18next.getFixedT(null, 'admin');
