import type { ImportedGame } from '../../api/coach-types';
import { VARIANTS } from '../../board/ranks';
import { variantName } from '../../board/words';
import { recordedName } from '../names';

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The games whose players, file, date and army hold every word of `query`, whatever the case and accents. */
export function search(games: ImportedGame[], query: string): ImportedGame[] {
  const words = folded(query).match(/\S+/g);
  if (!words) return games;
  const armies = new Map(VARIANTS.map((variant) => [variant, variantName(variant)]));
  return games.filter(({ names, source, date, variant }) => {
    const players = [names.red, names.blue].map(recordedName);
    const text = folded([...players, source, date, armies.get(variant)].join(' '));
    return words.every((word) => text.includes(word));
  });
}
