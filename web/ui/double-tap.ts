// A tap often replaces its control, and the second half of a double tap then lands on one that
// nobody chose. So for a short time after a tap, a second tap in the same place is ignored, unless
// the same unused control is still there. Other places and the keyboard are never delayed.

/** From one tap's end to the next one's start. Phones allow a double tap 300 ms. */
const DOUBLE_TAP_MS = 400;
/** How far from the first tap the second may land, when that is off the control's edge. */
const WOBBLE_PX = 12;
const CONTROLS = 'a, button, input, label, select, summary, textarea, [role=gridcell]';

const controlAt = (x: number, y: number) => {
  const element = document.elementFromPoint(x, y);
  return element?.closest(CONTROLS) ?? element;
};

/**
 * A grid cell counts as unchanged whatever its label, so that one tap can aim and the next fire.
 */
const meaningOf = (control: Element | null) =>
  control?.matches(CONTROLS) && !control.matches('[role=gridcell]')
    ? [
        control.textContent,
        ...['label', 'disabled'].map((of) => control.getAttribute(`aria-${of}`)),
      ].join()
    : '';

class Tap {
  #click: MouseEvent;
  #control: Element | null;
  #meaning: string;
  #area: { left: number; top: number; right: number; bottom: number };
  #isSpent = false;
  /** Keeps what is beneath from looking pressed or taking the focus, and makes a test wait. */
  #shield?: HTMLElement = document.createElement('div');
  #changes = new MutationObserver(() => this.#hasHadItsUse() && this.spend());

  constructor(click: MouseEvent) {
    const { clientX: x, clientY: y } = click;
    this.#click = click;
    this.#control = controlAt(x, y);
    this.#meaning = meaningOf(this.#control);
    const box = this.#control?.closest(CONTROLS)?.getBoundingClientRect() ?? new DOMRect(x, y);
    this.#area = {
      left: Math.min(box.left, x - WOBBLE_PX),
      top: Math.min(box.top, y - WOBBLE_PX),
      right: Math.max(box.right, x + WOBBLE_PX),
      bottom: Math.max(box.bottom, y + WOBBLE_PX),
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    this.#changes.observe(document.body, everything);
    setTimeout(() => this.lowerShield(), DOUBLE_TAP_MS);
  }

  /** Goes by when the finger came down, since a busy phone may hand the press over much later. */
  isRepeatedBy({ clientX: x, clientY: y, timeStamp }: PointerEvent) {
    const { left, top, right, bottom } = this.#area;
    const isNear = x >= left && x <= right && y >= top && y <= bottom;
    return isNear && timeStamp - this.#click.timeStamp < DOUBLE_TAP_MS && this.#hasHadItsUse();
  }

  spend() {
    this.#isSpent = true;
    // Everything outside an open dialog is inert, and a shield there would stop nothing.
    const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const shield = this.#shield;
    if (!shield || shield.parentNode === parent) return;
    const { left, top, right, bottom } = this.#area;
    shield.style.cssText = `all: unset; position: fixed; left: ${left}px; top: ${top}px;
      width: ${right - left}px; height: ${bottom - top}px; touch-action: manipulation`;
    shield.onmousedown = (event) => event.preventDefault();
    shield.popover = 'manual';
    parent.append(shield);
    // Safari has popovers from version 17.
    shield.showPopover?.();
  }

  lowerShield() {
    this.#changes.disconnect();
    this.#shield?.remove();
    this.#shield = undefined;
  }

  #hasHadItsUse() {
    if (this.#isSpent) return true;
    const control = controlAt(this.#click.clientX, this.#click.clientY);
    return control !== this.#control || meaningOf(control) !== this.#meaning;
  }
}

let latest: Tap | undefined;

/** The latest tap has made a move, so even the same control must not take it twice. */
export const spendTap = () => latest?.spend();

export function guardAgainstDoubleTaps() {
  let press: PointerEvent | undefined;

  function judge(click: MouseEvent) {
    const pressed = press;
    press = undefined;
    // A key makes a click with no press of its own, and so does a label for its field.
    if (!pressed || click.detail === 0) return;
    if (latest?.isRepeatedBy(pressed)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      latest?.lowerShield();
      latest = new Tap(click);
    }
  }

  window.addEventListener('pointerdown', (down) => (press = down), { capture: true });
  window.addEventListener('click', judge, { capture: true });
}
