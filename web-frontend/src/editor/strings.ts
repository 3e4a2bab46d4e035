import i18next from 'i18next';
import strings from '../i18n/editor.en.json';

// They come with the editor's own chunk, and so cost the home page nothing.
i18next.addResourceBundle('en', 'editor', strings);

export const t = i18next.getFixedT(null, 'editor');
