import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

/** The sentences that the coach's checker holds to the board. Its tests keep this table equal to them. */
const CHECKED = [...readFileSync('../docs/review.md', 'utf8').matchAll(/^\| `([\w-]+)` \| (.+) \|$/gm)];
const catalogues = import.meta.glob('./messages/*.json', { eager: true, import: 'default' });
const RANKS = [...'X987654321BF'];

const fields = (sentence) => new Set(sentence.match(/{\w+}/g));

/** The ranks that a sentence names in so many words. */
function ranksIn(sentence, words) {
  const noun = (rank) => words[`the.${rank}`].split(/[ ’]/).at(-1);
  return RANKS.filter((rank) => new RegExp(`(?<!\\p{L})${noun(rank)}`, 'iu').test(sentence));
}

describe.each(Object.entries(catalogues))('%s', (_, words) => {
  const english = catalogues['./messages/en.json'];
  const codes = Object.keys(words).filter((key) => !key.startsWith('the.'));

  test('a remark has the checked fields, and names no other rank, square or figure', () => {
    expect(codes.length).toBeGreaterThan(60);
    for (const code of codes) {
      const [, , checked] = CHECKED.find(([, name]) => name === code);
      expect(fields(words[code]), code).toEqual(fields(checked));
      expect(ranksIn(words[code], words), code).toEqual(ranksIn(checked, english));
      expect(words[code], code).not.toMatch(/\d/);
    }
  });
});
