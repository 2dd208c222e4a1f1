// Measures what each principle of the demo's article is worth: node bench/principles.mjs [deals] [draw]
import { play, PRINCIPLES } from './principles/player.mjs';

/** The player was not tuned on the deals from here. */
const FIRST_DEAL = 1_000_001;
const deals = Array.from({ length: Number(process.argv[2] ?? 4000) }, (_, index) => FIRST_DEAL + index);

function wins(deal, draw, principles) {
  for (const game = play(deal, draw, principles); ;) {
    const { done, value } = game.next();
    if (done) return Number(value);
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => (100 * share).toFixed(1);

/** Both players get the same deals, so the error is that of the paired differences. */
function difference(a, b) {
  const gains = a.map((won, index) => won - b[index]);
  const gain = mean(gains);
  return `${percent(gain)} ± ${percent(Math.sqrt(mean(gains.map((value) => (value - gain) ** 2)) / gains.length))}`;
}

const draw = Number(process.argv[3] ?? 1);
const resultsOf = (principles) => deals.map((deal) => wins(deal, draw, principles));
const [none, all] = [resultsOf([]), resultsOf(PRINCIPLES)];
console.log(
  `Draw ${draw}, ${deals.length} deals: ${percent(mean(none))}% with none, ${percent(mean(all))}% with all`,
);
for (const name of PRINCIPLES) {
  const without = resultsOf(PRINCIPLES.filter((other) => other !== name));
  console.log(
    `  ${name}: ${percent(mean(without))}% without it, worth ${difference(all, without)} points; alone, ${difference(resultsOf([name]), none)}`,
  );
}
