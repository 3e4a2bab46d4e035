import strings from '../i18n/account.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('account', strings);
