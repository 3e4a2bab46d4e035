/**
 * English, or with `?locale=pseudo` a disguise of it. There, a word in plain letters is one that a
 * translation would miss.
 */
const isPseudo =
  'location' in globalThis && new URLSearchParams(location.search).get('locale') === 'pseudo';

/** For numbers, dates and sorting. Russian writes even months and units in other letters. */
export const LOCALE = isPseudo ? 'ru' : 'en';

const ACCENTED = 'áƀçðéƒĝĥîĵķĺɱñöþǫŕšţûṽŵẋýž';
const PLACEHOLDER_OR_LETTER = /\{.*?\}|<\/?\w+>|([a-z])/gi;

function accented(match: string, letter?: string): string {
  if (!letter) return match;
  const small = ACCENTED.charAt(letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0));
  return letter === letter.toLowerCase() ? small : small.toUpperCase();
}

/** Every string that is shown passes through here: the app's own, and those the engine declares. */
export function inLocale(english: string): string {
  return isPseudo ? english.replace(PLACEHOLDER_OR_LETTER, accented) : english;
}

export function allInLocale<Strings extends object>(strings: Strings): Strings {
  if (!isPseudo) return strings;
  return JSON.parse(JSON.stringify(strings), (_, value: unknown) =>
    typeof value === 'string' ? inLocale(value) : value,
  ) as Strings;
}
