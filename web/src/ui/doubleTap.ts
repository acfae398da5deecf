/** The longest double click that systems allow by default. */
export const DOUBLE_TAP_MS = 500;

/** An attachment for controls that may appear under a finger: the rest of a double tap does not reach them. */
export function ignoreSecondTap(element: HTMLElement): () => void {
  const release = (): void => void element.style.removeProperty('pointer-events');
  element.style.pointerEvents = 'none';
  const timer = setTimeout(release, DOUBLE_TAP_MS);
  return () => {
    clearTimeout(timer);
    release();
  };
}

/** How far the second tap of a double tap may stray from the first. */
const STRAY_PX = 32;

/** Covers a spot for a while. Unlike a listener that drops clicks, this shows in a hit test, so browser tests wait. */
function shield(x: number, y: number): void {
  const element = document.createElement('div');
  element.className = 'tap-shield';
  element.style.left = `${x - STRAY_PX}px`;
  element.style.top = `${y - STRAY_PX}px`;
  element.style.width = element.style.height = `${2 * STRAY_PX}px`;
  // The focus stays where the new screen put it.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(element);
  setTimeout(() => element.remove(), DOUBLE_TAP_MS);
}

/**
 * When a button or link leaves the page just after a tap, as on every way into a new screen, the rest of a
 * double tap does not reach what takes its place. Taps elsewhere work at once.
 */
export function shieldReplacedControls(): void {
  addEventListener(
    'click',
    ({ target, detail, clientX, clientY }) => {
      const control = (target as Element).closest?.('a, button');
      // A click by a key has no count, and no spot.
      if (!control || detail === 0) return;
      const observer = new MutationObserver(() => {
        if (control.isConnected) return;
        observer.disconnect();
        shield(clientX, clientY);
      });
      observer.observe(document.body, { childList: true, subtree: true });
      setTimeout(() => observer.disconnect(), DOUBLE_TAP_MS);
    },
    { capture: true },
  );
}
