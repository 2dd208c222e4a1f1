import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { KlondikeError } from '../../core/errors.js';
import type { MessageKey, MessageValues } from '../../locales/messages.js';
import { MAX_CHARACTERS } from '../../record/format.js';
import { plainButton } from '../buttons.js';
import { StoreElement } from '../store-element.js';
import { scrollToMessage, section } from './panel.js';

/** An editor may have saved the text as UTF-16. */
const MAX_BYTES = 2 * MAX_CHARACTERS;
/** How a record of any format begins. */
const RECORD_START = /^\s*{\s*"version"\s*:\s*\d+\s*,\s*"(home|generation|game)"/;

/** Unlike `file.text()`, a `FileReader` goes by the byte order mark. */
const readText = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });

function causeOf(error: unknown, text: string): MessageKey {
  if (!(error instanceof KlondikeError)) return 'backupUnreadable';
  if (error.code === 'too-large') return 'backupTooLarge';
  if (error.code === 'newer-save') return 'backupNewer';
  return RECORD_START.test(text) ? 'backupDamaged' : 'backupWrong';
}

/** Save a backup and Load a backup, in Statistics. */
export class KlondikeBackupSection extends StoreElement {
  @state()
  private result: { message: MessageKey; values?: MessageValues; note?: MessageKey } | undefined;

  protected override render(): TemplateResult {
    const { options, translator: t } = this.state;
    const { message, values, note } = this.result ?? {};
    return section(
      t.text('backupHeading'),
      html`<p class="note" part="note">${t.text(options.storageKey ? 'backupNote' : 'notKept')}</p>
        <div class="field backup" part="row">
          ${plainButton('export', t.text('export'), () => void this.#save())}
          ${plainButton('import', t.text('import'), () => this.querySelector('input')!.click())}
        </div>
        <input type="file" hidden @change=${this.#load} />
        <div class="prompt" part="prompt">
          <p part="text status" role="status">
            ${message ? t.text(message, values) : nothing} ${note ? t.text(note, values) : nothing}
          </p>
        </div>`,
    );
  }

  async #save(): Promise<void> {
    this.result = undefined;
    try {
      const text = await this.commands.exportRecord();
      const name = `solitaire-${this.commands.today()}.json`;
      const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      // Safari reads the file only once the player has agreed to the download.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.result = { message: 'backupSaved', values: { name } };
    } catch {
      this.result = { message: 'backupNotSaved' };
    }
    await scrollToMessage(this, '.prompt');
  }

  async #load(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    if (!file) return;
    this.result = undefined;
    let text = '';
    try {
      if (file.size > MAX_BYTES) throw new KlondikeError('too-large', 'The file is too large.');
      text = await readText(file);
      // The panel closes when the player changes, and the next one must not get the file.
      if (!this.isConnected) return;
      const added = this.commands.addBackup(text);
      const values = { ...added, count: added.leftOut };
      this.result = Object.values(added).some(Boolean)
        ? { message: 'backupAdded', values, ...(added.leftOut && { note: 'backupLeftOut' }) }
        : { message: 'backupNothingNew' };
    } catch (error) {
      this.result = { message: causeOf(error, text), note: 'nothingChanged' };
    }
    await scrollToMessage(this, '.prompt');
  }
}
