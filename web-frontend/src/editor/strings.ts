import strings from '../i18n/editor.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('editor', strings);
