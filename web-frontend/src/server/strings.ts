import i18next from 'i18next';
import server from '../i18n/server.en.json';

// Not in `en.json`, which the home page loads.
i18next.addResourceBundle('en', 'server', server);

export const t = i18next.getFixedT(null, 'server');
