export type Tone = 'info' | 'good' | 'warning' | 'danger';

export interface Announcement {
  text: string;
}

const TOAST_MS = 5000;
const SPOKEN_KEPT = 6;

class Notifications {
  toast: { text: string; tone: Tone } | null = $state.raw(null);
  spoken: Announcement[] = $state.raw([]);
}

export const notifications = new Notifications();
let spoken: Announcement[] = [];
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing message at the foot of the screen. */
export function toast(text: string, tone: Tone = 'info'): void {
  notifications.toast = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, TOAST_MS + text.length * 30);
}

export function dismissToast(): void {
  notifications.toast = null;
}

/** Says something to screen readers only. */
export function announce(text: string): Announcement {
  const line = { text };
  // Kept outside the reactive state too, so that an effect which announces does not depend on it.
  spoken = [...spoken.slice(1 - SPOKEN_KEPT), line];
  notifications.spoken = spoken;
  return line;
}

/** Empties the screen reader's log, which can be read back long after it was spoken. */
export function clearAnnouncements(except?: Announcement): void {
  spoken = spoken.filter((line) => line === except);
  notifications.spoken = spoken;
}
