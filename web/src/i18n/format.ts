import { language } from './catalogue.svelte';

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** "5 minutes ago", for a time in milliseconds since 1970. */
export function timeAgo(time: number): string {
  const seconds = Math.max(0, (Date.now() - time) / 1000);
  const format = new Intl.RelativeTimeFormat(language(), { numeric: 'auto' });
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? format.format(-Math.floor(seconds / unit[1]), unit[0]) : format.format(0, 'second');
}

/** The browser's region decides between 14:30 and 2:30 pm. */
function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
}

/** "Sat 26 Dec, 14:30", for a time in milliseconds since 1970. */
export function dayAndTime(time: number): string {
  const date = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return new Intl.DateTimeFormat(locale(), { ...date, hour: 'numeric', minute: '2-digit' }).format(time);
}

/** "62%", for a share between 0 and 1. */
export function percent(share: number): string {
  return new Intl.NumberFormat(language(), { style: 'percent' }).format(share);
}

/** "26 Dec 2026", for a time in milliseconds since 1970. */
export function day(time: number): string {
  return new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).format(time);
}

/** "+12", "−7" or "±0". */
export function signed(change: number): string {
  return `${['−', '±', '+'][Math.sign(change) + 1]}${Math.abs(change)}`;
}
