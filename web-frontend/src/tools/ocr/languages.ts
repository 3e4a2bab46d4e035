import { LOCALE } from '../../i18n/locale';
import { t } from '../convert/strings';

const names = new Intl.DisplayNames(LOCALE, { type: 'language', fallback: 'none' });

/** Of a BCP 47 tag; the tag itself if it has none. */
export function nameOfTag(tag: string): string {
  try {
    return names.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** Tesseract's codes are ISO 639's, but for these. */
const ALIASES: Partial<Record<string, string>> = { frk: 'deu_frak', deu_latf: 'deu_frak' };
const SCRIPTS: Partial<Record<string, string>> = {
  sim: 'Hans',
  tra: 'Hant',
  latn: 'Latn',
  cyrl: 'Cyrl',
};

/** Of one of Tesseract's codes, such as `chi_sim_vert`; the code itself if it has none. */
export function nameOfCode(code: string): string {
  const [language = '', ...suffixes] = (ALIASES[code] ?? code).split('_');
  const tag = [language, ...suffixes.flatMap((suffix) => SCRIPTS[suffix] ?? [])].join('-');
  const name = nameOfTag(tag);
  if (name === tag) return code;
  const variants: Partial<Record<string, string>> = t('languages.variants', {
    returnObjects: true,
  });
  const suffix = suffixes.find((each) => !SCRIPTS[each]);
  return suffix ? t('languages.variant', { name, variant: variants[suffix] ?? suffix }) : name;
}
