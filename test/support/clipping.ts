// Finds words that a reader cannot see whole. What is painted on the canvas is not covered.

/** Runs in the page. */
function findClipped() {
  const stage = document.getElementById('screen');
  const unit = stage.getBoundingClientRect().width / stage.offsetWidth || 1;
  const slack = 2 * unit;
  const faults = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const report = (node, fault) =>
    faults.add(`"${node.data.trim().slice(0, 50)}" in ${nameOf(node.parentElement)} ${fault}`);

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** A line's box is taller than its letters. */
  function ink({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  const isBeside = (line, box) => line.left < box.left - slack || line.right > box.right + slack;
  const isBeyond = (line, box) => line.top < box.top - slack || line.bottom > box.bottom + slack;

  /** Gives the lines that are in view, having reported any that no scrolling brings into view. */
  function checkBounds(node) {
    let lines = rectsOf(node).map(ink);
    let [isPlaced, isFixed] = [false, false];
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      // Only the stage can cut a dialog, wherever in the page it is written.
      if (isFixed && box !== stage) continue;
      isFixed = style.position === 'fixed';
      if (style.display === 'contents' || style.display === 'inline') continue;
      // On a tall display, screens reach above and below the stage.
      const rect =
        box === stage ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
      const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
      if (scrolls(style.overflowX) && box.scrollWidth > box.clientWidth + 2 && !scrollsAcross)
        if (lines.some((line) => isBeside(line, rect))) report(node, `is beside ${nameOf(box)}`);
      scrollsAcross ||= scrolls(style.overflowX);
      scrollsDown ||= scrolls(style.overflowY);
      const isDrawn =
        style.backgroundImage !== 'none' ||
        style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
        box.matches('button, td, th');
      const cuts = style.overflowX !== 'visible' || box === stage;
      // A badge may be placed on purpose outside the box that it belongs to.
      if (cuts || (isDrawn && !isPlaced)) {
        const isOut = (line) =>
          (!scrollsAcross && isBeside(line, rect)) || (!scrollsDown && isBeyond(line, rect));
        // What people typed can be of any length, and ends in an ellipsis.
        const isTyped =
          style.textOverflow === 'ellipsis' && node.parentElement.closest('bdi, .designer > h2');
        if (isTyped) return [];
        if (lines.some(isOut)) {
          report(node, `${cuts ? 'is cut off by' : 'spills out of'} ${nameOf(box)}`);
          return [];
        }
      }
      if (cuts) lines = lines.filter((line) => !isBeyond(line, rect));
      isPlaced ||= style.position === 'absolute' || style.position === 'fixed';
    }
    return lines;
  }

  function checkWords(node) {
    if (node.parentElement.closest('bdi') || /[/\\]/.test(node.data)) return;
    if (getComputedStyle(node.parentElement).hyphens === 'auto') return;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{4,}/gu)) {
      const [first, ...rest] = rectsOf(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.top + slack)) report(node, `breaks in "${word}"`);
    }
  }

  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const seen = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!node.data.trim() || holder.closest('[inert], .unseen, style, title')) continue;
    if (!holder.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    checkWords(node);
    const layer = holder.closest('[data-over-dialogs], [role=dialog], thead');
    for (const line of checkBounds(node)) {
      const under = seen.find(
        (other) =>
          other.layer === layer &&
          other.node !== node &&
          Math.min(line.right, other.right) - Math.max(line.left, other.left) > slack &&
          Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top) > slack,
      );
      // A chip or a tag is meant to lie on the layout's numbers.
      if (under && !/^\d\d?$/.test(under.node.data))
        report(node, `overlaps "${under.node.data.trim().slice(0, 30)}"`);
      seen.push({ ...line, node, layer });
    }
  }
  return [...faults];
}

/** One line for each piece of text that is cut off, spills out, breaks in a word or overlaps. */
export function clippedText(page) {
  return page.evaluate(findClipped);
}
