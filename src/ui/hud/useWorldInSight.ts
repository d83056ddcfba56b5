import { useLayoutEffect, type RefObject } from 'react';

const COVERED = '--world-covered';

/** Tells the stage how much of the world the desk has grown over, so that the party stays in the middle of the rest. */
export function useWorldInSight(desk: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const box = desk.current;
    const world = box?.closest('main')?.querySelector<HTMLElement>('[data-world]');
    if (!box || !world) return undefined;
    const observer = new ResizeObserver(() => {
      const isBeneath = box.offsetLeft === 0;
      const covered = isBeneath ? Math.max(0, world.offsetTop + world.offsetHeight - box.offsetTop) : 0;
      // Even, so that half of it is whole pixels.
      world.style.setProperty(COVERED, `${covered - (covered % 2)}px`);
    });
    observer.observe(box);
    observer.observe(world);
    return () => {
      observer.disconnect();
      world.style.removeProperty(COVERED);
    };
  }, [desk]);
}
