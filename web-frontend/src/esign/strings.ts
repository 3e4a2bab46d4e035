import i18next from 'i18next';
import esign from '../i18n/esign.en.json';

i18next.addResourceBundle('en', 'esign', esign);

export const t = i18next.getFixedT(null, 'esign');
