import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';
import { notices } from './build/notices.ts';

/** What only the club's screens share is kept from those who never open them. */
const CLUB = /[\\/]src[\\/](account|club|tournaments)[\\/](?!addresses|session\.)/;

export default defineConfig({
  plugins: [
    svelte(),
    icons({
      compiler: 'svelte',
      scale: 1.25,
      iconCustomizer(_collection, _icon, props) {
        props['aria-hidden'] = 'true';
      },
    }),
    notices(),
  ],
  build: {
    outDir: process.env.VAANDEL_PAGE ?? '../crates/vaandel-server/page',
    emptyOutDir: true,
    // The oldest browsers that docs/page.md names.
    target: ['chrome117', 'edge117', 'firefox121', 'safari16.4', 'ios16.4'],
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Few files, because a server on the home network speaks HTTP/1.1: six requests at a time.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shared', minShareCount: 2, test: (id) => !CLUB.test(id), priority: 1 },
            { name: 'club', minShareCount: 2, test: CLUB },
          ],
        },
      },
    },
    reportCompressedSize: false,
  },
  server: {
    proxy: { '/api': { target: process.env.VAANDEL_API ?? 'http://127.0.0.1:1815', ws: true } },
  },
  test: { include: ['src/**/*.test.ts'], pool: 'threads', maxWorkers: 1 },
});
