import i18next from 'i18next';
import convert from '../../i18n/convert.en.json';

// Not in `en.json`, which the home page loads.
i18next.addResourceBundle('en', 'convert', convert);

export const t = i18next.getFixedT(null, 'convert');
