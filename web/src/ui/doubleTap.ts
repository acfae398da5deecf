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
