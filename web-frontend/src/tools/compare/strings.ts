import strings from '../../i18n/compare.en.json';
import { translatorOf } from '../../i18n/i18n';

export const t = translatorOf('compare', strings);
