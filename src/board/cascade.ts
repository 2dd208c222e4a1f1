import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { faceOf, type CardArt } from '../cards/face.js';
import type { Paint, Shape } from '../cards/shapes.js';
import { DECK, suitOf, type Card } from '../core/cards.js';
import type { Layout } from './layout.js';
import { LightElement } from './light-element.js';

/** Speeds are in card heights a second. */
const GRAVITY = 16;
const BOUNCE = 0.78;
const LAUNCH_INTERVAL_S = 0.3;
/** The cards move in fixed steps, so that their trails look the same at any frame rate. */
const STEP_S = 1 / 60;

interface FlyingCard {
  readonly sprite: HTMLCanvasElement;
  x: number;
  y: number;
  readonly speedX: number;
  speedY: number;
}

/** The colours that the theme gives a card, read from the King on top of its foundation. */
function themeOf(king: Element) {
  const style = getComputedStyle(king);
  const isTransparent = /, 0\)$/.test(style.backgroundColor);
  return {
    face: isTransparent ? '#fff' : style.backgroundColor,
    border: style.outlineColor,
    radius: parseFloat(style.borderTopLeftRadius),
    colorOf: (paint: Paint) => getComputedStyle(king.querySelector(`path.${paint}`) ?? king).color,
  };
}

function paintShapes(
  context: CanvasRenderingContext2D,
  shapes: Shape[],
  colorOf: (paint: Paint) => string,
): void {
  const unit = context.getTransform();
  context.lineCap = context.lineJoin = 'round';
  for (const shape of shapes) {
    context.setTransform(unit.multiply(new DOMMatrix([...shape.matrix])));
    context.fillStyle = context.strokeStyle = colorOf(shape.paint);
    context.lineWidth = shape.stroke ?? 1;
    context[shape.stroke ? 'stroke' : 'fill'](new Path2D(shape.d));
  }
}

/** Fits the image to the top of the card, as the piles' styles do. An SVG may have no size of its own. */
function paintImage(context: CanvasRenderingContext2D, image: HTMLImageElement): void {
  const ratio = image.naturalWidth / image.naturalHeight || 100 / 140;
  const width = Math.min(100, 140 * ratio);
  context.clip();
  context.drawImage(image, (100 - width) / 2, 0, width, width / ratio);
}

/** Bounces the cards off the foundations after a win, Kings first, each leaving a trail. */
export class KlondikeCascade extends LightElement {
  static override styles = css`
    .cascade {
      position: absolute;
      z-index: 4;
      width: 100%;
      height: 100%;
      inset: 0;
    }
  `;

  /** The cascade starts again whenever this changes. */
  @property({ attribute: false })
  layout!: Layout;

  art!: CardArt;

  #frame = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#frame);
  }

  protected override render(): TemplateResult {
    return html`<canvas class="cascade" part="cascade"></canvas>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('layout') && this.isConnected) this.#start(this.querySelector('canvas')!);
  }

  #start(canvas: HTMLCanvasElement): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    const { cardWidth, cardHeight, piles } = this.layout;
    const scale = Math.min(devicePixelRatio, 2);
    canvas.width = width * scale;
    canvas.height = height * scale;
    const context = canvas.getContext('2d')!;
    const waiting = [...DECK];
    let flying: FlyingCard[] = [];
    let untilLaunch = LAUNCH_INTERVAL_S;

    const launch = (card: Card): FlyingCard => {
      const { x, y } = piles[`foundation-${suitOf(card)}`];
      // Most cards go the long way, across the table.
      const direction = Math.random() * width < x + cardWidth / 2 ? -1 : 1;
      const speedX = direction * (1 + 1.8 * Math.random());
      return { sprite: this.#paintSprite(card, scale), x, y, speedX, speedY: -3 * Math.random() };
    };

    const step = () => {
      untilLaunch -= STEP_S;
      if (untilLaunch <= 0 && waiting.length) {
        flying.push(launch(waiting.pop()!));
        untilLaunch += LAUNCH_INTERVAL_S;
      }
      for (const card of flying) {
        card.speedY += GRAVITY * STEP_S;
        card.x += card.speedX * cardHeight * STEP_S;
        card.y += card.speedY * cardHeight * STEP_S;
        if (card.y > height - cardHeight) {
          card.y = height - cardHeight;
          card.speedY *= -BOUNCE;
        }
        context.drawImage(card.sprite, Math.round(card.x * scale), Math.round(card.y * scale));
      }
      flying = flying.filter(({ x }) => x > -cardWidth && x < width);
    };

    let lastTime: number | undefined;
    let lag = 0;
    const onFrame = (time: number) => {
      // After a stall or a hidden tab, it goes on from where it was instead of catching up.
      lag += Math.min((time - (lastTime ?? time)) / 1000, 3 * STEP_S);
      lastTime = time;
      for (; lag > STEP_S / 2; lag -= STEP_S) step();
      if (waiting.length || flying.length) this.#frame = requestAnimationFrame(onFrame);
    };
    cancelAnimationFrame(this.#frame);
    if (width) this.#frame = requestAnimationFrame(onFrame);
  }

  /** Paints a card once, to be copied at each step. */
  #paintSprite(card: Card, scale: number): HTMLCanvasElement {
    const { layout } = this;
    const { cardWidth, cardHeight } = layout;
    const theme = themeOf(this.parentElement!.querySelector(`[data-card=K${suitOf(card)}]`)!);
    const sprite = document.createElement('canvas');
    sprite.width = cardWidth * scale;
    sprite.height = cardHeight * scale;
    const context = sprite.getContext('2d')!;
    context.scale(scale, scale);
    context.fillStyle = theme.face;
    context.strokeStyle = theme.border;
    context.roundRect(0.5, 0.5, cardWidth - 1, cardHeight - 1, theme.radius);
    context.fill();
    context.stroke();
    context.scale(cardWidth / 100, cardWidth / 100);
    const face = faceOf(card, layout, this.art);
    if (Array.isArray(face)) paintShapes(context, face, theme.colorOf);
    else paintImage(context, face);
    return sprite;
  }
}
