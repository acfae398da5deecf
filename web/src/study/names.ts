import { shownName } from '../api/names';
import { isStrength, strengthOf, type Level } from '../api/strength';
import { computerName } from '../api/words';

/** What a record calls the computer, in every language. */
const COMPUTER = /^Vaandel (level|strength) (\d+)$/;

/** The strength that a name in a record stands for, if it is the computer's. */
export function recordedStrength(name: string | null): number | undefined {
  const [, scale, number] = name?.match(COMPUTER) ?? [];
  const strength = scale === 'level' ? strengthOf(Number(number) as Level) : Number(number);
  return isStrength(strength) ? strength : undefined;
}

export function isComputer(name: string | null): boolean {
  return recordedStrength(name) !== undefined;
}

/** A name from a record, with the computer's in the player's language. */
export function recordedName(name: string | null): string {
  const strength = recordedStrength(name);
  return strength ? computerName(strength) : shownName(name);
}
