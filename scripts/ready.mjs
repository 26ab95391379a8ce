// Installs and builds whatever is missing or stale. It runs before anything is installed, so it
// uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '20.19';
const BUILD_SETTINGS = /^(package-lock\.json|tsconfig.*\.json|vite\.config\.ts)$/;
/** Set for the npm that this script runs, whose `prepare` would otherwise start it all again. */
const UNDER_WAY = 'TREFOIL_GETTING_READY';

function fail(message) {
  console.error(`trefoil: ${message}`);
  process.exit(1);
}

function run(what, command, args, options) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) fail(`${what} failed; the lines above say why.`);
}

/** Runs the npm that called this script, if one did. */
function npm(what, ...args) {
  const cli = process.env.npm_execpath;
  const env = { ...process.env, [UNDER_WAY]: '1' };
  if (cli?.endsWith('npm-cli.js')) run(what, process.execPath, [cli, ...args], { env });
  else run(what, 'npm', args, { env, shell: process.platform === 'win32' });
}

function digest(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

const stamp = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

function install() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const complete = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
    existsSync(join('node_modules', name, 'package.json')),
  );
  const lock = digest(['package-lock.json']);
  const platform = `${process.platform} ${process.arch} ${process.versions.modules}`;
  const compiledFor = stamp('node_modules/.trefoil-platform');

  if (!complete || stamp('node_modules/.trefoil-lock') !== lock) {
    console.log('Installing. The first time, compiling SQLite can take a few minutes.');
    // Unlike `npm ci` this keeps what is already compiled; it follows the lock file all the same.
    npm(
      'Installing',
      'install',
      '--include=dev',
      '--no-save',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    );
    writeFileSync('node_modules/.trefoil-lock', lock);
  }
  // With nothing to do it writes nothing, so that several commands can start at once.
  if (compiledFor === platform) return;
  if (compiledFor !== undefined) npm('Compiling for this Node', 'rebuild');
  writeFileSync('node_modules/.trefoil-platform', platform);
}

function build() {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((file) => !file.endsWith('.test.ts') && statSync(file).isFile());
  const settings = readdirSync('.').filter((name) => BUILD_SETTINGS.test(name));
  const inputs = digest([...sources, ...settings].sort());
  const whole = existsSync('dist/cli.js') && existsSync('dist/web/index.html');
  if (whole && stamp('dist/.built-from') === inputs) return;

  console.log('Building.');
  rmSync('dist', { recursive: true, force: true });
  run('Building the server', process.execPath, ['node_modules/typescript/bin/tsc']);
  run('Building the pages', process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  chmodSync('dist/cli.js', 0o755);
  writeFileSync('dist/.built-from', inputs);
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`Node ${OLDEST_NODE} or newer is needed; this is ${process.versions.node}.`);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!process.env[UNDER_WAY]) {
  install();
  build();
}
