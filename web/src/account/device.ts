// Most browsers also name those that they descend from, so the first match counts.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** "Firefox · Windows", for a User-Agent. A program's is left as it is. */
export function describeDevice(agent: string): string {
  const names = [BROWSERS, SYSTEMS].map(
    (known) => Object.entries(known).find(([, sign]) => sign.test(agent))?.[0],
  );
  return names.filter(Boolean).join(' · ') || agent;
}
