import strings from '../i18n/server.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('server', strings);
