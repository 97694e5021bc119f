// Each function is sent to the browser as text, so it can use nothing outside itself.

/** All that a player can read or hear, shown or not. A field's value is a player's own or a code. */
export function allTexts(): string[] {
  const ATTRIBUTES = ['title', 'placeholder', 'alt', 'label'].concat(
    ['label', 'description', 'valuetext', 'roledescription'].map((name) => `aria-${name}`),
  );
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    // Each language is offered under its own name.
    if (element.matches('noscript, textarea, option[lang]')) continue;
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name)));
    for (const { nodeType, data } of element.childNodes) {
      if (nodeType === Node.TEXT_NODE) texts.push(data);
    }
    if (element.validity?.customError) texts.push(element.validationMessage);
    if (element instanceof SVGElement) continue;
    for (const side of ['::before', '::after']) {
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1]);
    }
  }
  return [...new Set(texts.map((text) => text?.trim()).filter(Boolean))];
}

/** Text that is cut off, leaves its box, lies over other text or is squeezed into a column. */
export function textFaults(): string[] {
  const top = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen');
  const describe = (element) => [element.localName, ...element.classList].slice(0, 2).join('.');
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isLaidOver = (element) => /absolute|fixed|sticky/.test(getComputedStyle(element).position);
  const faults = [];

  /** A line's box has room above and below its letters, which may well be cut or shared. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      });
  }

  /** The first box that a line leaves, along one axis, unless it can be scrolled to. */
  function boxLeftBy(line, parent, [from, to, overflow]) {
    let isFree = false;
    for (const box of lineage(parent)) {
      const style = getComputedStyle(box);
      if (/auto|scroll/.test(style[overflow]) || box === document.body) return null;
      if (/^(inline|contents)$/.test(style.display) || box.ownerSVGElement) continue;
      const edges = box.getBoundingClientRect();
      const isOut = line[from] < edges[from] - 1 || line[to] > edges[to] + 1;
      if (isOut && (!isFree || style[overflow] !== 'visible')) return box;
      // A badge may stand out of what it is pinned to, so long as nothing clips it.
      isFree ||= isLaidOver(box);
      if (style.position === 'fixed') return null;
    }
  }

  const isInSight = (line, parent) =>
    lineage(parent)
      .filter((box) => getComputedStyle(box).overflow !== 'visible')
      .every((box) => overlap(line, box.getBoundingClientRect()));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  /** A list of the latest events shows as many whole items as it has room for. */
  const isLeftOut = (item) =>
    item?.matches('.recent > li') &&
    !overlap(item.getBoundingClientRect(), item.parentElement.getBoundingClientRect());

  const drawn = [];
  const nodes = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const node = nodes.currentNode;
    const { data, parentElement: parent } = node;
    if (!/\p{L}{2}/u.test(data) || !isShown(parent) || isLeftOut(parent.closest('li'))) continue;
    const text = `"${data.trim()}"`;
    const layer = lineage(parent).find(isLaidOver);
    for (const line of linesOf(node)) {
      const box =
        boxLeftBy(line, parent, ['left', 'right', 'overflowX']) ??
        boxLeftBy(line, parent, ['top', 'bottom', 'overflowY']);
      if (box) faults.push(`${text} does not fit in ${describe(box)}.`);
      if (!isInSight(line, parent)) continue;
      const under = drawn.find((other) => other.layer === layer && overlap(other.line, line));
      if (under && under.node !== node) faults.push(`${text} lies over ${under.text}.`);
      drawn.push({ node, text, layer, line });
    }
    for (const { 0: word, index } of data.matchAll(/\p{L}{3,}/gu)) {
      const tops = linesOf(node, index, index + word.length).map(({ top }) => Math.round(top));
      if (new Set(tops).size > 2) faults.push(`"${word}" is broken over several lines.`);
    }
  }

  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of top.querySelectorAll('select, input[placeholder]')) {
    if (!isShown(field)) continue;
    const { font, paddingLeft, paddingRight, appearance, whiteSpace } = getComputedStyle(field);
    const arrow = field.options && appearance !== 'none' ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    const hasTwoLines = field.options && whiteSpace === 'normal';
    ruler.font = field.options ? font : getComputedStyle(field, '::placeholder').font;
    const texts = field.options ? [...field.options].map(({ text }) => text) : [field.placeholder];
    for (const text of texts) {
      const words = text.trim().split(' ');
      const fits = (some) => ruler.measureText(some.join(' ')).width <= room;
      const fitsBrokenAt = (_, at) => fits(words.slice(0, at)) && fits(words.slice(at));
      if (hasTwoLines ? words.some(fitsBrokenAt) : fits(words)) continue;
      faults.push(`"${text}" does not fit in its field.`);
    }
  }
  return [...new Set(faults)];
}
