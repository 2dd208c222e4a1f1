import { html, nothing, type TemplateResult } from 'lit';
import { shortcutOf } from '../input/keys.js';
import { isRightToLeft } from '../locales/catalog.js';
import { button } from '../panels/buttons.js';
import { confirmDialog, dialog, winDialog } from '../panels/dialog.js';
import { notice } from '../panels/notice.js';
import { toolbar } from '../panels/toolbar.js';
import type { Engine } from './engine.js';

/** Escape closes what lies uppermost. Returns whether there was anything. */
function closeTopmost({ overlays, showsWin }: Engine): boolean {
  const { dialog, notice } = overlays.shown;
  if (dialog) overlays.show({ dialog: undefined });
  else if (showsWin) overlays.show({ winClosed: true });
  else if (notice) overlays.dismiss();
  return !!(dialog ?? notice) || showsWin;
}

/** The keys that work anywhere in the element, apart from in the host's slotted content. */
function press(engine: Engine, event: KeyboardEvent): void {
  const { host, commands, overlays } = engine;
  if (event.defaultPrevented || !host.shadowRoot!.contains(event.target as Node)) return;
  const control = overlays.shown.dialog ? undefined : shortcutOf(event);
  if (control && commands.can(control)) commands.request({ control });
  else if (event.key !== 'Escape' || !closeTopmost(engine)) return;
  event.preventDefault();
}

function openDialog(engine: Engine): TemplateResult | typeof nothing {
  const { overlays, translator, panel } = engine;
  const shown = overlays.shown.dialog;
  if (!shown) return nothing;
  const close = () => overlays.show({ dialog: undefined });
  // The second click of a double-click on the button that opened it lands here too.
  const onClick = (event: MouseEvent) => event.target === event.currentTarget && event.detail < 2 && close();
  return html`<div class="scrim" part="scrim" @click=${onClick}>
    ${
      typeof shown === 'string'
        ? dialog(engine, shown, translator.text(shown), panel?.render(), close)
        : confirmDialog(engine, shown, close)
    }
  </div>`;
}

/** Everything in the element's shadow root. */
export function frame(engine: Engine): TemplateResult {
  const { host, game, session, settings, translator: t, commands, dealer, overlays, effects } = engine;
  const { shown } = overlays;
  const isCovered = !!shown.dialog;
  return html`<div
    class="frame ${settings.fourColor ? 'four-color' : ''}"
    lang=${t.locale}
    dir=${isRightToLeft(t.locale) ? 'rtl' : 'ltr'}
    @keydown=${(event: KeyboardEvent) => press(engine, event)}
  >
    <div class="room">
      ${toolbar(engine, isCovered)}
      <klondike-table
        part="table"
        role="application"
        aria-label=${t.text('table')}
        aria-describedby="keys"
        aria-busy=${dealer.pending}
        ?inert=${isCovered}
        .game=${game}
        .position=${game.position}
        .deal=${session.deal}
        .translator=${t}
        .requests=${engine.tableRequests}
        .courts=${effects.courts}
        .highlight=${shown.highlight}
        .interactive=${commands.canPlay && !isCovered && game.status !== 'won'}
        .concealed=${host.paused || dealer.pending}
        .tapToMove=${settings.tapToMove}
        .leftHanded=${settings.leftHanded}
      ></klondike-table>
      <div class="over-table" ?inert=${isCovered}>
        ${host.paused ? html`<p class="veil" part="paused">${t.text('paused')}</p>` : nothing}
        ${engine.showsWin ? winDialog(engine) : nothing}
        ${commands.can('finish') ? button(engine, { control: 'finish' }, 'primary') : nothing}
        ${shown.notice && !host.paused ? notice(engine, shown.notice) : nothing}
      </div>
    </div>
    ${openDialog(engine)}
    <p id="keys" hidden>${t.text('tableKeys')}</p>
    <p class="unseen" role="status" aria-live="polite">${engine.narrator.speak()}</p>
  </div>`;
}
