import i18next from 'i18next';
import strings from '../../i18n/compare.en.json';

i18next.addResourceBundle('en', 'compare', strings);

export const t = i18next.getFixedT(null, 'compare');
