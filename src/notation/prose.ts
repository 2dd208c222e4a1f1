/**
 * Tells a game from the prose around it. A line that looks like a mistyped part of the game counts as the game's, so
 * that it gets an error.
 */
const NAME = '(deal|draw|passes|scoring|undo.?limit|stock|waste|foundations?|moves|[1-7])';
const CARD = '(10|[2-9tjqka])[cdhs]\\b';
const RULE_WORD = 'unlimited|vegas|windows|classic|none';
const VALUE = `[#(]?(\\d|\\?\\?|${CARD}|${RULE_WORD})`;

/** A line that begins with a label, a card or a draw, or ends a comment. "As" may begin a sentence too. */
const SURELY_GAME = new RegExp(`^(${NAME} ?:|(?!a[hs] \\D)${CARD}|\\(?\\?\\?|d+\\b)|}`, 'i');
const OF_GAME = new RegExp(
  [
    SURELY_GAME.source,
    // A label without its colon, as in "Draw 3". "Deal 14" is more often a title.
    `^(?!deal)${NAME}($| ${VALUE}| d\\b)`,
    // A value after a misspelt label, as in "Drw: 3". "9:41" is a time.
    `:(?!\\d\\d) ?${VALUE}`,
    '{',
  ].join('|'),
  'i',
);
/** The `-- ` above a mail's signature, or a rule across the page. */
const SIGNATURE = /^-+$/;
const SENTENCE = new RegExp(`^(?!(${RULE_WORD})$)[^\\d*-]*\\p{L}{3}`, 'iu');

/** Takes cleaned lines, and gives the index of the game's first line and of the first line after it. */
export function gameSpan(lines: readonly string[]): [start: number, end: number] {
  const firstAfter = (last: RegExp, next: RegExp, end: number) => {
    const from = lines.map((line, index) => index < end && last.test(line)).lastIndexOf(true);
    const found = lines.findIndex((line, index) => index > from && index < end && next.test(line));
    return found < 0 ? end : found;
  };
  const signature = firstAfter(SURELY_GAME, SIGNATURE, lines.length);
  return [lines.findIndex((line) => OF_GAME.test(line)), firstAfter(OF_GAME, SENTENCE, signature)];
}
