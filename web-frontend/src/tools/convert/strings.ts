import strings from '../../i18n/convert.en.json';
import { translatorOf } from '../../i18n/i18n';

export const t = translatorOf('convert', strings);
