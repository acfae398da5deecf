// Fails when the committed page is not what the source builds to.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

const COMMITTED = '../crates/vaandel-server/page';

/**
 * @param {string} folder
 * @returns {Map<string, Buffer>}
 */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

const outDir = mkdtempSync(join(tmpdir(), 'vaandel-page-'));
try {
  await build({ logLevel: 'warn', build: { outDir } });
  const [built, committed] = [filesIn(outDir), filesIn(COMMITTED)];
  const stale = [...new Set([...built.keys(), ...committed.keys()])].filter((name) => {
    const [fresh, kept] = [built.get(name), committed.get(name)];
    return !fresh || !kept || !fresh.equals(kept);
  });
  if (stale.length > 0) {
    console.error(
      `${stale.join('\n')}\n\nThe built page is stale. Run "npm run build" and commit ${COMMITTED}.`,
    );
    process.exitCode = 1;
  } else {
    console.log(`The built page is fresh: ${built.size} files.`);
  }
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
