import strings from '../i18n/esign.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('esign', strings);
