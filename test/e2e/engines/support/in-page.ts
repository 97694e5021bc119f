// Each function is sent to the browser as text, so it can use nothing outside itself.

/** The visible, enabled elements that match a selector and whose name matches a pattern. */
export function elementsNamed(selector: string, pattern: string) {
  const nameOf = (element) =>
    (element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent)
      .replace(/\s+/g, ' ')
      .trim();
  const top = [...document.querySelectorAll(':modal')].at(-1) ?? document;
  return [...top.querySelectorAll(selector)].filter(
    (element) =>
      new RegExp(pattern).test(nameOf(element)) &&
      (element.closest('select') ?? element).checkVisibility({ visibilityProperty: true }) &&
      !element.matches(':disabled, [aria-disabled=true], [aria-busy=true], [inert], [inert] *'),
  );
}

/** Whether everything has loaded, and nothing moves but what moves for ever. */
export function isAtRest() {
  const isUnderWay = ({ playState, effect }) =>
    playState === 'running' && effect.getComputedTiming().endTime !== Infinity;
  return !document.querySelector('.loading') && !document.getAnimations().some(isUnderWay);
}

/** Sideways scrolling, and pictures that leave their box, lie under text or have crooked labels. */
export function layoutFaults(): string[] {
  /** In pixels, for rounding and for the space above and below a line's letters. */
  const SLACK = 3;
  const top = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const describe = (element) => [element.localName, ...element.classList].slice(0, 2).join('.');
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const clips = (element) => getComputedStyle(element).overflow !== 'visible';
  const seenPart = (rect, parent) =>
    lineage(parent)
      .filter(clips)
      .reduce((part, clip) => overlap(part, clip.getBoundingClientRect()), rect);

  /** What is taken out of the flow, such as a badge, is laid over other things on purpose. */
  const layerOf = (element) =>
    lineage(element).find((each) => /absolute|fixed|sticky/.test(getComputedStyle(each).position));

  const lines = [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || parent.closest('svg') || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const rect of range.getClientRects()) {
      lines.push({ text: data.trim(), rect: seenPart(rect, parent), layer: layerOf(parent) });
    }
  }

  const faults = [];
  for (const picture of top.querySelectorAll('svg:not(svg svg), img, canvas')) {
    const rect = picture.getBoundingClientRect();
    if (!isShown(picture) || !hasArea(rect)) continue;
    const box = lineage(picture.parentElement).find(
      (each) => !/^(contents|inline)$/.test(getComputedStyle(each).display),
    );
    const name = `The ${Math.round(rect.width)} × ${Math.round(rect.height)} picture in ${describe(box)}`;
    const layer = layerOf(picture);
    const { left, right, top: above, bottom } = box.getBoundingClientRect();
    const out = Math.max(
      left - rect.left,
      rect.right - right,
      above - rect.top,
      rect.bottom - bottom,
    );
    if (out > SLACK && layer !== picture)
      faults.push(`${name} overflows by ${Math.round(out)} px.`);
    const seen = seenPart(rect, box);
    const line = lines.find((each) => each.layer === layer && hasArea(overlap(each.rect, seen)));
    if (line) faults.push(`${name} lies under "${line.text}".`);
  }

  for (const label of top.querySelectorAll('text:has(tspan:not([y], [dy]))')) {
    if (!isShown(label)) continue;
    const [first, last] = [0, label.getNumberOfChars() - 1].map((at) => label.getExtentOfChar(at));
    const rise = first.y + first.height / 2 - (last.y + last.height / 2);
    if (rise > first.height / 10) faults.push(`The end of a label in a picture is raised.`);
  }

  for (const scroller of [document.documentElement, ...document.querySelectorAll(':modal')]) {
    const extra = scroller.scrollWidth - scroller.clientWidth;
    if (extra > 0) faults.push(`${describe(scroller)} scrolls sideways by ${extra} px.`);
  }
  return [...new Set(faults)];
}
