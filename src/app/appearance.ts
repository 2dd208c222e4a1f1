/** Keeps the page around the table in the player's language and colour. */
import type { KlondikeSolitaire } from '../index.js';

/** The game's name in each language that the table speaks. The build fills it in. */
declare const NAMES: Readonly<Record<string, string>>;

const page = document.documentElement;

function nameIn(locale: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(locale).maximize();
    return NAMES[`${language}-${script}`] ?? NAMES[language];
  } catch {
    // A browser can report a system's locale that is no language tag, such as `C`.
    return undefined;
  }
}

/** Stored settings have been read by the first deal. */
function onSettings(table: KlondikeSolitaire, listener: () => void): void {
  for (const type of ['klondike-deal', 'klondike-settings']) table.addEventListener(type, listener);
}

export function followLanguage(table: KlondikeSolitaire): void {
  const ofBrowser = navigator.languages.find(nameIn) ?? 'en';
  function show(locale: string): void {
    page.lang = locale;
    document.title = document.querySelector('h1')!.textContent = nameIn(locale) ?? NAMES['en']!;
  }
  table.lang = ofBrowser;
  show(ofBrowser);
  onSettings(table, () => show(table.settings.lang ?? ofBrowser));
}

export function followFelt(table: KlondikeSolitaire): void {
  const themeColor = document.querySelector<HTMLMetaElement>('[name=theme-color]')!;
  onSettings(table, () => {
    page.dataset['felt'] = table.settings.felt ?? '';
    themeColor.content = getComputedStyle(page).backgroundColor;
  });
}
