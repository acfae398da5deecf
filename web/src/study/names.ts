import { t } from '../api/messages';
import { shownName } from '../api/names';

/** What a record calls the computer, in every language. */
const COMPUTER = /^Vaandel level (\d)$/;

export function isComputer(name: string | null): boolean {
  return COMPUTER.test(name ?? '');
}

/** A name from a record, with the computer's in the player's language. */
export function recordedName(name: string | null): string {
  const level = name?.match(COMPUTER)?.[1];
  return level ? t('player.computer', { level: Number(level) }) : shownName(name);
}
