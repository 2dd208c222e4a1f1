import { valueOf } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import { isFoundation } from '../core/position.js';
import type { Report } from '../model/store.js';

/** Semitones above the keynote for each rank that reaches a foundation: a major scale going up. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];
const KEYNOTE_HZ = 392;
const FANFARE = [0, 4, 7, 12, 16];
/** A burst of moves by a host makes one sound. */
const MIN_GAP_S = 0.03;

/** Quiet effects, synthesised: filtered noise for cards and sine notes for progress. */
export class SoundEffects {
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;
  #lastAt = -1;

  /** Releases the audio device. The next sound takes it again. */
  close(): void {
    void this.#context?.close();
    this.#context = undefined;
    this.#lastAt = -1;
  }

  play(change: Report, { status }: KlondikeGame): void {
    if (change.type !== 'deal' && change.type !== 'undo' && change.type !== 'move') return;
    const won = change.type === 'move' && status === 'won';
    // Before the first gesture a browser would queue the sounds, and then play them all at once.
    // eslint-disable-next-line tscompat/tscompat -- Firefox 115 lacks it, and there the check is skipped
    if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
    const context = (this.#context ??= new AudioContext());
    // Safari on iOS has a further state, `interrupted`, after the player has switched away.
    if (context.state !== 'running') void context.resume().catch(() => {});
    if (context.currentTime - this.#lastAt < MIN_GAP_S && !won) return;

    if (change.type === 'deal') {
      for (let card = 0; card < 7; card++) this.#playNoise(context, 2600, 0.05, card * 0.07);
    } else if (change.type === 'undo') {
      this.#playNoise(context, 900, 0.09);
    } else {
      this.#playNoise(context, change.move === 'draw' ? 2600 : 1500, change.to === 'stock' ? 0.22 : 0.06);
      if (won) FANFARE.forEach((semitones, index) => this.#playNote(context, semitones, 0.7, 0.12 * index));
      else if (isFoundation(change.to)) this.#playNote(context, SCALE[valueOf(change.cards[0]!) - 1]!, 0.25);
    }
    this.#lastAt = context.currentTime;
  }

  #playNoise(context: AudioContext, frequency: number, length: number, delay = 0): void {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
      const samples = this.#noise.getChannelData(0);
      samples.set(samples.map(() => 2 * Math.random() - 1));
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#noise });
    const filter = source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency }));
    this.#fadeOut(context, source, filter, 0.2, length, delay);
  }

  #playNote(context: AudioContext, semitones: number, length: number, delay = 0): void {
    const source = new OscillatorNode(context, { frequency: KEYNOTE_HZ * 2 ** (semitones / 12) });
    this.#fadeOut(context, source, source, 0.06, length, delay);
  }

  #fadeOut(
    context: AudioContext,
    source: AudioScheduledSourceNode,
    output: AudioNode,
    volume: number,
    length: number,
    delay: number,
  ): void {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}
