import strings from '../../i18n/forms.en.json';
import { translatorOf } from '../../i18n/i18n';

export const t = translatorOf('forms', strings);
