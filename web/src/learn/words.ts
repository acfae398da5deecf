import { numeral } from '../board/ranks';
import type { Values } from '../i18n/catalogue.svelte';
import { settings } from '../storage/settings';
import { t } from './messages';

/** A sentence that may give the numerals of ranks, in the numbering that the player chose. */
export function say(key: string, values: Values = {}): string {
  if (!t.has(key)) return '';
  return t(key, {
    ...values,
    strongest: settings().marshal === 10 ? 'high' : 'low',
    marshal: numeral('X'),
    general: numeral('9'),
    colonel: numeral('8'),
    major: numeral('7'),
    captain: numeral('6'),
    lieutenant: numeral('5'),
    sergeant: numeral('4'),
    miner: numeral('3'),
    scout: numeral('2'),
    spy: numeral('1'),
  });
}
