import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../src/testing/process.ts';

/** A stand-in for a tool: it says that it ran, and makes one file. */
const tool = (name, file) => `
  const fs = require('node:fs');
  console.log('RAN ${name}', ...process.argv.slice(2));
  if (process.env.BROKEN === '${name}') process.exit(1);
  fs.mkdirSync('${dirname(file)}', { recursive: true });
  fs.writeFileSync('${file}', '{}');`;

/** As npm does, the stand-in runs the project's `prepare` after it has installed. */
const PREPARE = `
  require('node:child_process').execFileSync(process.execPath, ['scripts/ready.mjs'], { stdio: 'inherit' });`;

function project() {
  const root = scratch();
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  write('scripts/ready.mjs', readFileSync(new URL('./ready.mjs', import.meta.url)));
  write('package.json', '{"devDependencies":{"vite":"1"}}');
  write('package-lock.json', '{}');
  write('src/cli.ts', '');
  write('npm-cli.js', tool('npm', 'node_modules/vite/package.json') + PREPARE);
  write('node_modules/typescript/bin/tsc', tool('tsc', 'dist/cli.js'));
  write('node_modules/vite/bin/vite.js', tool('vite', 'dist/web/index.html'));
  const run = (env) =>
    spawnSync(process.execPath, [join(root, 'scripts/ready.mjs')], {
      encoding: 'utf8',
      env: { npm_execpath: join(root, 'npm-cli.js'), NODE_ENV: 'production', ...env },
    });
  const toolsRun = () => [...run().stdout.matchAll(/RAN (\w+)/g)].map(([, name]) => name).join(' ');
  return { write, run, toolsRun, remove: (name) => rmSync(join(root, name)) };
}

test('a fresh clone is installed with its dev dependencies and built, once', () => {
  const { run, toolsRun } = project();
  expect(run().stdout.match(/RAN .*/g)).toEqual([
    expect.stringContaining('RAN npm install --include=dev --no-save'),
    'RAN tsc',
    'RAN vite build',
  ]);
  expect(toolsRun()).toBe('');
});

test.each([
  ['a changed lock file', 'npm tsc vite', ({ write }) => write('package-lock.json', '{"a":1}')],
  ['a pruned dependency', 'npm', ({ remove }) => remove('node_modules/vite/package.json')],
  ['another Node', 'npm', ({ write }) => write('node_modules/.trefoil-platform', 'other')],
  ['changed source', 'tsc vite', ({ write }) => write('src/cli.ts', '1')],
  ['removed source', 'tsc vite', ({ remove }) => remove('src/cli.ts')],
  ['a missing page', 'tsc vite', ({ remove }) => remove('dist/web/index.html')],
  ['a new test', '', ({ write }) => write('src/cli.test.ts', '1')],
])('%s runs: %s', (_, tools, change) => {
  const made = project();
  made.run();
  change(made);
  expect(made.toolsRun()).toBe(tools);
});

test('a step that fails stops the script, and is tried again next time', () => {
  const { run, toolsRun } = project();
  expect(run({ BROKEN: 'vite' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Building the pages failed'),
  });
  expect(toolsRun()).toBe('tsc vite');
});
