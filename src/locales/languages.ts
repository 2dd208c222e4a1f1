/** The languages that load on demand, each by its subtag, with a script if it needs one: `zh-Hant`. */
export const LANGUAGES = {
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  de: () => import('./de.js'),
  pt: () => import('./pt.js'),
  ja: () => import('./ja.js'),
  zh: () => import('./zh.js'),
  ar: () => import('./ar.js'),
  it: () => import('./it.js'),
  nl: () => import('./nl.js'),
  pl: () => import('./pl.js'),
  ru: () => import('./ru.js'),
  tr: () => import('./tr.js'),
  ko: () => import('./ko.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
  sv: () => import('./sv.js'),
  uk: () => import('./uk.js'),
  he: () => import('./he.js'),
  id: () => import('./id.js'),
  hi: () => import('./hi.js'),
};

/** The languages that we have messages for. */
export const LANGUAGE_TAGS = ['en', ...Object.keys(LANGUAGES)];

export type Language = keyof typeof LANGUAGES;

/** Our translation for a locale: the one in its script, or else the one in its language. */
export function languageFor(locale: string): Language | undefined {
  const { language, script } = new Intl.Locale(locale).maximize();
  return [`${language}-${script}`, language].find((name): name is Language => Object.hasOwn(LANGUAGES, name));
}
