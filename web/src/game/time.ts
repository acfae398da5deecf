import { createSubscriber } from 'svelte/reactivity';
import { language } from '../i18n/catalogue.svelte';

const subscribe = createSubscriber((update) => {
  const ticker = setInterval(update, 200);
  return () => clearInterval(ticker);
});

/** What is left now of `milliseconds` that were left at `since`; reactive. */
export function remaining(milliseconds: number, since: number): number {
  subscribe();
  return Math.max(0, milliseconds - (performance.now() - since));
}

/** `9:05`, `1:30:00`, or whole hours from a day up. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, '0');
  if (hours >= 24) return new Intl.NumberFormat(language(), { style: 'unit', unit: 'hour' }).format(hours);
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
