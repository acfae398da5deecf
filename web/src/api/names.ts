/** Controls, and whatever takes no room or turns text round. Joiners and variation selectors shape what is seen. */
const UNSEEN = /(?![\u200c\u200d]|\p{Variation_Selector})[\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SEEN = /[\p{L}\p{N}\p{P}\p{S}]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name without what cannot be seen, in at most `longest` characters; empty when nothing is left to see. */
export function cleanName(name: string, longest = Infinity): string {
  const plain = name.replace(/[^\S\ufeff]/g, ' ').replace(UNSEEN, '');
  const cut = [...plain.replace(/ +/g, ' ').trim()].slice(0, longest).join('').trim();
  return SEEN.test(cut) ? cut : '';
}

/** A name as it can stand in a sentence: one that reads from the right leaves the words round it in their order. */
export function shownName(name: string | null): string {
  const clean = cleanName(name ?? '');
  return RIGHT_TO_LEFT.test(clean) ? `\u2068${clean}\u2069` : clean;
}
