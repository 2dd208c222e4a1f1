import { html, type TemplateResult } from 'lit';
import { shortcutOf } from '../input/keys.js';
import { isRightToLeft } from '../locales/catalog.js';
import { toolbar } from '../panels/toolbar.js';
import type { Engine } from './engine.js';

/** The keys that work anywhere in the element, apart from in the host's slotted content. */
function press({ host, commands, overlays, stage }: Engine, event: KeyboardEvent): void {
  if (event.defaultPrevented || !host.shadowRoot!.contains(event.target as Node)) return;
  const control = !overlays.shown.dialog && shortcutOf(event);
  if (control && commands.can(control)) commands.request({ control });
  else if (event.key !== 'Escape' || !stage?.overlayView.escape()) return;
  event.preventDefault();
}

/** Until the second stage has loaded, or if it cannot, what lies over the table is a plain line of text. */
function overTable({ host, game, stage, overlays, translator: t }: Engine): unknown {
  const sign = (part: string, text: string | undefined) =>
    text && html`<p class="sign" part=${part}>${text}</p>`;
  if (host.paused) return sign('paused', t.text('paused'));
  return (
    stage?.overlayView.overTable() ??
    sign('notice', game.status === 'won' ? t.text('winTitle') : overlays.shown.notice?.text)
  );
}

/** Everything in the element's shadow root. */
export function frame(engine: Engine): TemplateResult {
  const { game, settings, translator: t } = engine;
  const { dialog, highlight } = engine.overlays.shown;
  const state = {
    game,
    position: game.position,
    deal: engine.session.deal,
    translator: t,
    largeFace: engine.lazyParts.largeFace.value,
    highlight,
    interactive: engine.commands.canPlay && !dialog && game.status !== 'won',
    concealed: engine.isConcealed,
    tapToMove: settings.tapToMove ? engine.stage?.tapToMove : undefined,
    leftHanded: settings.leftHanded,
  };
  return html`<div
    class=${settings.fourColor ? 'frame four-color' : 'frame'}
    lang=${t.locale}
    dir=${isRightToLeft(t.locale) ? 'rtl' : 'ltr'}
    @focusin=${() => engine.lazyParts.narration.prefetch(engine.session.deal)}
    @keydown=${(event: KeyboardEvent) => press(engine, event)}
  >
    <div class="room" ?inert=${!!dialog}>
      ${toolbar(engine)}
      <klondike-table
        part="table"
        role="application"
        tabindex="-1"
        aria-label=${t.text('table')}
        aria-describedby="keys"
        aria-busy=${engine.dealer.pending}
        .requests=${engine.tableRequests}
        .state=${state}
      ></klondike-table>
      <div class="over-table">${overTable(engine)}</div>
    </div>
    ${engine.stage?.overlayView.cover()}
    <p id="keys" hidden>${t.text('tableKeys')}</p>
    <p class="unseen" role="status" aria-live="polite">
      ${engine.narrator.speak(engine.lazyParts.narration.value)}
    </p>
  </div>`;
}
