/**
 * Runs in the page. Lists the controls that a finger cannot hit in their middle, since they lie outside the window or
 * under something else. A box that scrolls is scrolled first. Of a long list only the start is tried.
 */
export function outOfTouch() {
  const MOST_CONTROLS = 40;
  const scope = [...document.querySelectorAll('[role="dialog"], [role="alertdialog"]')].at(-1) ?? document;

  function isHit(control, box = control.parentElement) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (control.contains(hit) || hit?.closest('label')?.contains(control)) return true;
    while (box && getComputedStyle(box).overflowY !== 'auto') box = box.parentElement;
    if (!box) return false;
    const { scrollLeft, scrollTop } = box;
    box.scrollLeft += left + width / 2 - box.getBoundingClientRect().left - box.clientWidth / 2;
    box.scrollTop += top + height / 2 - box.getBoundingClientRect().top - box.clientHeight / 2;
    const isHitThen = isHit(control, box.parentElement);
    box.scrollTo(scrollLeft, scrollTop);
    return isHitThen;
  }

  return [...scope.querySelectorAll('button:enabled, input:enabled, textarea, select, summary')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest('[inert], [data-pans], .visually-hidden') && control.clientWidth > 1)
    .slice(0, MOST_CONTROLS)
    .filter((control) => !isHit(control))
    .map((control) => control.ariaLabel ?? control.textContent);
}
