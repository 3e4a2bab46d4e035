import i18next from 'i18next';
import batch from '../i18n/batch.en.json';

// Not in `en.json`, which the home page loads.
i18next.addResourceBundle('en', 'batch', batch);

export const t = i18next.getFixedT(null, 'batch');
