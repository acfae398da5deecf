import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import faults from './faults/messages/en.json';
import remarks from './remarks/messages/en.json';
import replay from './replay/messages/en.json';
import workshop from './workshop/messages/en.json';

function codesIn(path, part, code) {
  const [text] = part.exec(readFileSync(path, 'utf8'));
  return [...text.matchAll(code)].map((match) => match[1]);
}

const union = (name) => codesIn('src/api/coach-types.ts', new RegExp(`type ${name} =[^;]+`), /"([\w-]+)"/g);

test.each([
  ['remark', union('RemarkCode'), remarks, ''],
  ['theme', union('Theme'), replay, 'theme.'],
  ['weakness', union('WeaknessCode'), workshop, 'weakness.'],
  ['fault', codesIn('../docs/record-errors.md', /[^]+/, /^\| `([\w-]+)`/gm), faults, 'fault.'],
])('every %s of the server has words', (_, codes, messages, prefix) => {
  expect(codes.length).toBeGreaterThan(5);
  expect(codes.filter((code) => !(prefix + code in messages))).toEqual([]);
});
