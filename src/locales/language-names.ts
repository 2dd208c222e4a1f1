import type { Language } from './languages.js';

/** Each language by its own name, in the order in which Settings lists them. */
export const LANGUAGE_NAMES: Record<Language | 'en', string> = {
  id: 'Bahasa Indonesia',
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  sv: 'Svenska',
  tr: 'Türkçe',
  ru: 'Русский',
  uk: 'Українська',
  he: 'עברית',
  ar: 'العربية',
  hi: 'हिन्दी',
  ko: '한국어',
  ja: '日本語',
  zh: '简体中文',
  'zh-Hant': '繁體中文',
};
