import type { KlondikeGame } from '../core/game.js';
import type { Translator } from '../locales/translator.js';
import type { Commands } from '../session/commands.js';
import type { Dealer } from '../session/dealer.js';
import type { Memory } from '../session/memory.js';
import type { Host } from '../session/options.js';
import type { Overlays } from '../session/overlays.js';
import type { Settings } from '../storage/settings.js';

/** What the toolbar, the notices and the panels show, and where they send the player's requests. */
export interface Scene {
  readonly host: Host;
  readonly game: KlondikeGame;
  readonly settings: Settings;
  readonly translator: Translator;
  readonly commands: Commands;
  readonly dealer: Dealer;
  readonly memory: Memory;
  readonly overlays: Overlays;
}

/** The body of a dialog. A new one is made each time it opens, so it may keep state of its own. */
export interface Panel {
  render(): unknown;
}
