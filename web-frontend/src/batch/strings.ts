import strings from '../i18n/batch.en.json';
import { translatorOf } from '../i18n/i18n';

export const t = translatorOf('batch', strings);
