export type Tone = 'info' | 'good' | 'warning' | 'danger';

const TOAST_MS = 5000;
const SPOKEN_KEPT = 6;

class Notifications {
  toast: { text: string; tone: Tone } | null = $state.raw(null);
  spoken: { text: string }[] = $state.raw([]);
}

export const notifications = new Notifications();
let spoken: { text: string }[] = [];
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing message at the foot of the screen. */
export function toast(text: string, tone: Tone = 'info'): void {
  notifications.toast = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (notifications.toast = null), TOAST_MS + text.length * 30);
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  // Kept outside the reactive state too, so that an effect which announces does not depend on it.
  spoken = [...spoken.slice(1 - SPOKEN_KEPT), { text }];
  notifications.spoken = spoken;
}
