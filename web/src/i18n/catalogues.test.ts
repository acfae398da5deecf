import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../storage/settings';
import { preferredLanguage } from './catalogue.svelte';

const files = import.meta.glob('../**/messages/*.json', { eager: true, import: 'default' });
const folders = [...new Set(Object.keys(files).map((path) => path.replace(/\/\w+\.json$/, '')))];

function placeholders(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return [
      element.value,
      ...Object.values(element.options ?? {}).flatMap((option) => placeholders(option.value)),
    ];
  });
}

const namesIn = (message) => new Set(placeholders(parse(message, { ignoreTag: true })));

function unionMembers(name) {
  const source = readFileSync('src/api/types.ts', 'utf8').replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const union = new RegExp(`export type ${name} =([^;]+);`).exec(source)[1];
  return [...union.matchAll(/["']([\w-]+)["']/g)].map((match) => match[1]);
}

describe.each(folders)('%s', (folder) => {
  const english = files[`${folder}/en.json`];

  test.each(LANGUAGES)('%s has every string, with the same placeholders', (language) => {
    const messages = files[`${folder}/${language}.json`];
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
    for (const [key, message] of Object.entries(messages)) {
      expect(message.trim(), key).not.toBe('');
      expect(namesIn(message), key).toEqual(namesIn(english[key]));
    }
  });
});

test.each([
  ['ErrorCode', 'error', 'chase'],
  ['Ending', 'ending', 'flag'],
])('every %s of the server is translated', (union, prefix, known) => {
  const members = unionMembers(union);
  expect(members).toContain(known);
  expect(members.filter((member) => !(`${prefix}.${member}` in files['../api/messages/en.json']))).toEqual(
    [],
  );
});

test('the first browser language that we speak wins', () => {
  expect(preferredLanguage(['es', 'nl-BE', 'en'])).toBe('nl');
  expect(preferredLanguage(['FR-ca'])).toBe('fr');
  expect(preferredLanguage(['ja'])).toBe('en');
});
