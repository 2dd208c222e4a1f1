/** Keeps the page around the table in the player's language and colour, and leaves what the owner has written. */
import type { KlondikeSolitaire } from '../index.js';

/** The game's name in each language that the table speaks. The build fills it in. */
declare const NAMES: Readonly<Record<string, string>>;

const FELT_COLORS = { green: '#14653a', blue: '#17497e', red: '#741c28', dark: '#1a1d21' };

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
  table.lang ||= navigator.languages.find(nameIn) ?? page.lang;
  const names = [...document.querySelectorAll<HTMLElement>('title, h1')].filter(
    ({ textContent }) => textContent === NAMES['en'],
  );
  onSettings(table, () => {
    const locale = table.settings.lang ?? table.lang;
    const name = nameIn(locale);
    for (const element of names) {
      element.textContent = name ?? NAMES['en']!;
      element.lang = name ? locale : 'en';
    }
  });
}

export function followFelt(table: KlondikeSolitaire): void {
  const themeColor = document.querySelector<HTMLMetaElement>('[name=theme-color]');
  const ownersColor = themeColor?.content ?? '';
  onSettings(table, () => {
    const { felt } = table.settings;
    const color = felt && FELT_COLORS[felt];
    page.style.setProperty('--players-felt', color ?? null);
    themeColor?.setAttribute('content', color ?? ownersColor);
  });
}
