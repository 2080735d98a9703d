// The second half of a double tap was aimed at the first half's control, not at what replaced it.

const DOUBLE_TAP_TIME = 500;
/** How far a finger may drift off the control. Neighbouring controls lie further apart. */
const DRIFT = 4;
const CONTROLS = "button, a, label, summary, .node";

interface Tap {
  /** Controls are told apart by their words, since a render may reuse or replace the element. */
  name: string | null;
  box: DOMRect;
  time: number;
}

function isWithin({ left, right, top, bottom }: DOMRect, event: MouseEvent): boolean {
  const { clientX: x, clientY: y } = event;
  return Math.max(left - x, x - right, top - y, y - bottom) <= DRIFT;
}

/** Drops a tap on a control that has just taken the tapped one's place. Repeats on one all count. */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let byMouse = true;
  const press = (event: PointerEvent): void => {
    byMouse = event.pointerType === "mouse";
  };
  const click = (event: MouseEvent): void => {
    // Keys and scripts click with a count of 0.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROLS);
    // The system counts a mouse's clicks. Not every browser counts a finger's taps.
    const first = byMouse && event.detail === 1 ? undefined : last;
    const isSecond =
      first && event.timeStamp - first.time < DOUBLE_TAP_TIME && isWithin(first.box, event);
    if (isSecond && control?.textContent !== first.name) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control) {
      const box = control.getBoundingClientRect();
      last = { name: control.textContent, box, time: event.timeStamp };
    } else last = undefined;
  };
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
}
