import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PREAMBLE = `Third-party notices for the Vaandel page

Piece pictures: https://game-icons.net, recoloured. By Lorc (cannon, crossed sabres, dig dug, domino mask,
eagle emblem, flying flag, horse head, hunting horn, lion) and Delapouite (horse head, imperial crown, sergeant,
star medal, stars stack).
CC BY 3.0, https://creativecommons.org/licenses/by/3.0/

Interface icons: Lucide, https://lucide.dev. ISC licence, copyright (c) Lucide Contributors; portions
from Feather, MIT licence, copyright (c) Cole Bemis. Permission to use, copy, modify, and/or distribute
this software for any purpose with or without fee is hereby granted, provided that the above copyright
notice and this permission notice appear in all copies. The software is provided "as is", without
warranty of any kind.
`;

/** Fonts arrive through style sheets, which leave no trace among a chunk's modules. */
const FONTS = ['@fontsource/fraunces', '@fontsource-variable/figtree'];

export function notice(name: string): string {
  const folder = join('node_modules', name);
  const { license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : '';
  return `${'-'.repeat(78)}\n${name} (${license})\n\n${text}\n`;
}

/** Writes the licence of every package that ends up in the page to `notices.txt`. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_options, bundle) {
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
        .flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
      const names = [...new Set([...bundled, ...FONTS])].sort();
      const source = [PREAMBLE, ...names.map(notice)].join('\n');
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
    },
  };
}
