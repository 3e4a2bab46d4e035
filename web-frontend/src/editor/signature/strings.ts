import i18next from 'i18next';
import strings from '../../i18n/forms.en.json';

// For signing, filling and making forms. They come with the chunk that first needs them.
i18next.addResourceBundle('en', 'forms', strings);

export const t = i18next.getFixedT(null, 'forms');
