import { RANKS, SUITS, type Card } from '../core/cards.js';
import { smallFace } from './face.js';
import type { Paint } from './shapes.js';
import type { KlondikeTable } from './table.js';

/** Speeds are in card heights a second. */
const GRAVITY = 16;
const BOUNCE = 0.78;
const LAUNCH_EVERY_S = 0.3;
/** The cards move in fixed steps, so that their trails look the same at any frame rate. */
const STEP_S = 1 / 60;

interface Flyer {
  readonly sprite: HTMLCanvasElement;
  x: number;
  y: number;
  readonly speedX: number;
  speedY: number;
}

/** The colours that the theme gives a card, read from the King that tops its foundation. */
function themeOf(king: Element): { face: string; radius: number; paint: (paint: Paint) => string } {
  const { backgroundColor, borderTopLeftRadius, color } = getComputedStyle(king);
  const paint = (name: Paint) => {
    const path = king.querySelector(`path.${name}`);
    return path ? getComputedStyle(path).color : color;
  };
  const isClear = /, 0\)$/.test(backgroundColor);
  return { face: isClear ? '#fff' : backgroundColor, radius: parseFloat(borderTopLeftRadius), paint };
}

/** Paints a card once, to be stamped many times. */
function spriteOf(card: Card, king: Element, { layout, state }: KlondikeTable, scale: number) {
  const { cardWidth, cardHeight } = layout;
  const { face, radius, paint } = themeOf(king);
  const sprite = document.createElement('canvas');
  sprite.width = cardWidth * scale;
  sprite.height = cardHeight * scale;
  const context = sprite.getContext('2d')!;
  context.scale(scale, scale);
  context.fillStyle = face;
  context.strokeStyle = getComputedStyle(king).getPropertyValue('--klondike-card-border') || '#0008';
  context.roundRect(0.5, 0.5, cardWidth - 1, cardHeight - 1, radius);
  context.fill();
  context.stroke();
  context.lineCap = context.lineJoin = 'round';
  const unit = new DOMMatrix().scale((scale * cardWidth) / 100);
  for (const shape of (layout.large && state.largeFace?.(card)) || smallFace(card, layout.band)) {
    context.setTransform(unit.multiply(new DOMMatrix([...shape.at])));
    context.fillStyle = context.strokeStyle = paint(shape.paint);
    context.lineWidth = shape.stroke ?? 1;
    context[shape.stroke ? 'stroke' : 'fill'](new Path2D(shape.d));
  }
  return sprite;
}

/**
 * Bounces the cards off the foundations, Kings first, each leaving a trail. A click ends it, and so does a
 * resize, which then calls `resized`. Returns the function that takes it away.
 */
export function startCascade(table: KlondikeTable, resized: () => void): () => void {
  const { clientWidth: width, clientHeight: height, layout } = table;
  const { cardWidth, cardHeight } = layout;
  const scale = Math.min(devicePixelRatio, 2);
  const canvas = document.createElement('canvas');
  canvas.className = 'cascade';
  canvas.part.add('cascade');
  canvas.width = width * scale;
  canvas.height = height * scale;
  table.append(canvas);
  const context = canvas.getContext('2d')!;

  const waiting = RANKS.flatMap((rank) => SUITS.map((suit) => [rank, suit] as const));
  let flyers: Flyer[] = [];
  let simulated = 0;
  let nextLaunch = LAUNCH_EVERY_S;
  let lastFrame: number | undefined;
  let owed = 0;

  function launch([rank, suit]: (typeof waiting)[number]): void {
    const { x, y } = layout.piles[`foundation-${suit}`];
    const king = table.querySelector(`[data-card=K${suit}]`);
    if (!king) return;
    // Most cards go the long way, across the table.
    const direction = Math.random() * width < x + cardWidth / 2 ? -1 : 1;
    const sprite = spriteOf(`${rank}${suit}`, king, table, scale);
    flyers.push({ sprite, x, y, speedX: direction * (1 + 1.8 * Math.random()), speedY: -3 * Math.random() });
  }

  function step(): void {
    simulated += STEP_S;
    if (simulated >= nextLaunch && waiting.length) {
      launch(waiting.pop()!);
      nextLaunch += LAUNCH_EVERY_S;
    }
    for (const flyer of flyers) {
      flyer.speedY += GRAVITY * STEP_S;
      flyer.x += flyer.speedX * cardHeight * STEP_S;
      flyer.y += flyer.speedY * cardHeight * STEP_S;
      if (flyer.y > height - cardHeight) {
        flyer.y = height - cardHeight;
        flyer.speedY *= -BOUNCE;
      }
      context.drawImage(flyer.sprite, Math.round(flyer.x * scale), Math.round(flyer.y * scale));
    }
    flyers = flyers.filter(({ x }) => x > -cardWidth && x < width);
  }

  let frame = requestAnimationFrame(function onFrame(now) {
    if (table.layout !== layout) {
      stop();
      return resized();
    }
    // After a stall or a hidden tab, it carries on rather than catching up.
    owed += Math.min((now - (lastFrame ?? now)) / 1000, 3 * STEP_S);
    lastFrame = now;
    for (; owed > STEP_S / 2; owed -= STEP_S) step();
    if (waiting.length || flyers.length) frame = requestAnimationFrame(onFrame);
  });

  const stop = () => {
    cancelAnimationFrame(frame);
    canvas.remove();
  };
  canvas.addEventListener('click', stop);
  return stop;
}
