import strings from '../i18n/admin.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('admin', strings);
