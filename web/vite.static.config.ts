// The static site: the same page, with workers in place of a server. `.ci/build-static-site.sh` makes the engine first.
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { notice } from './build/notices.ts';
import { offline } from './build/offline.ts';
import page from './vite.config.ts';

const ENGINE = fileURLToPath(new URL('../target/wasm/engine/', import.meta.url));
const WASM = `${ENGINE}engine_bg.wasm`;

/** A server's policy, as far as a page can state its own, and with WebAssembly allowed. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
  "media-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

const server = process.env.VAANDEL_SERVER ?? '';
if (server && !(/^https?:\/\//.test(server) && URL.canParse(server))) {
  throw new Error(
    `VAANDEL_SERVER must be an address that begins with https:// or http://, and is "${server}"`,
  );
}

const entry: Plugin = {
  name: 'static-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('/src/main.ts', '/src/static/main.ts')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
  },
};

/** Adds the licences of what is in the workers, which the page's own notices do not see. */
const workerNotices: Plugin = {
  name: 'worker-notices',
  writeBundle({ dir }) {
    const packages = ['idb', 'workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];
    const crates = readFileSync(`${ENGINE}notices.txt`, 'utf8');
    appendFileSync(`${dir}/notices.txt`, ['', ...packages.map(notice), crates].join('\n'));
  },
};

export default mergeConfig(page, {
  base: './',
  logLevel: 'warn',
  plugins: [entry, workerNotices, offline()],
  resolve: {
    // Chooses among the `imports` in package.json.
    conditions: ['static-site', ...defaultClientConditions],
    alias: [
      { find: /^#engine$/, replacement: `${ENGINE}engine.js` },
      { find: /^#engine\.wasm/, replacement: WASM },
    ],
  },
  define: { ENGINE_BYTES: statSync(WASM).size, 'import.meta.env.VAANDEL_SERVER': JSON.stringify(server) },
  worker: { format: 'es' },
  build: { outDir: 'dist' },
} satisfies UserConfig);
