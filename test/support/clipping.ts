/** Finds the text that a player cannot read in full. */

/** Boxes are rounded, and a glyph may overhang its box a little. */
const TOLERANCE = 1.5;
/** A word of a script that breaks its lines only between words. */
const WORD = /[^\P{L}\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}]{2,}/gu;

const isWithinWidth = (inner, outer) =>
  inner.left >= outer.left - TOLERANCE && inner.right <= outer.right + TOLERANCE;
const isWithinHeight = (inner, outer) =>
  inner.top >= outer.top - TOLERANCE && inner.bottom <= outer.bottom + TOLERANCE;

function rangeOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

/** Whether the text is wider than a box around it, or higher than one that cannot be scrolled. */
function overflows(node, panel) {
  const text = rangeOf(node).getBoundingClientRect();
  let isScrollable = false;
  for (let box = node.parentElement; panel.contains(box); box = box.parentElement) {
    const { display, overflowY } = getComputedStyle(box);
    if (display === 'contents' || display === 'inline') continue;
    const bounds = box.getBoundingClientRect();
    isScrollable ||= overflowY === 'auto';
    const limitsHeight = !isScrollable && (overflowY !== 'visible' || box.matches('button'));
    if (!isWithinWidth(text, bounds) || (limitsHeight && !isWithinHeight(text, bounds))) return true;
  }
  return false;
}

function brokenWordsOf(node) {
  const isBroken = (range) => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  if (!isBroken(rangeOf(node))) return [];
  return [...node.data.matchAll(WORD)]
    .filter(({ 0: word, index }) => isBroken(rangeOf(node, index, index + word.length)))
    .map(([word]) => word);
}

/** A script cannot measure the text inside a `<select>`, so a copy of it is laid out in the same room. */
function showsItsValue(select) {
  const { font, whiteSpace, paddingLeft, paddingRight } = getComputedStyle(select);
  const width = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const copy = document.body.appendChild(document.createElement('div'));
  Object.assign(copy.style, { font, whiteSpace, width: `${width + TOLERANCE}px` });
  copy.textContent = select.selectedOptions[0].text;
  const fits = copy.scrollWidth <= copy.clientWidth && copy.offsetHeight <= select.clientHeight;
  copy.remove();
  return fits;
}

function cutOptionsOf(select) {
  const { selectedIndex } = select;
  const cut = [...select.options].filter((option) => {
    option.selected = true;
    return !showsItsValue(select);
  });
  select.selectedIndex = selectedIndex;
  return cut.map(({ text }) => text);
}

/** Describes all that is cut off in `panel`, an element in the table's shadow root. Scrolling down is allowed. */
export function clippedIn(panel, { allowsBrokenWords = false } = {}) {
  const faults = [];
  const [bounds, table] = [panel, panel.getRootNode().host].map((box) => box.getBoundingClientRect());
  if (!isWithinWidth(bounds, table) || !isWithinHeight(bounds, table)) faults.push('outside the table');
  const walker = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.data.trim() || node.parentElement.closest('select, .visually-hidden')) continue;
    if (!node.parentElement.checkVisibility()) continue;
    if (overflows(node, panel)) faults.push(`cut off: ${node.data.trim()}`);
    if (!allowsBrokenWords) faults.push(...brokenWordsOf(node).map((word) => `broken: ${word}`));
  }
  const options = [...panel.querySelectorAll('select')].flatMap(cutOptionsOf);
  return [...faults, ...options.map((text) => `cut off in a list: ${text}`)];
}
