import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, serve, trefoil } from '../testing/process.ts';
import { serveCommand } from './serve.ts';

test.each(['serve', 'backup', 'restore', 'engine', 'replay', 'arena'])(
  '%s has --help',
  (command) => {
    expect(trefoil([command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: trefoil ${command}`),
    });
  },
);

test('it serves at the addresses that it prints, and stops cleanly', async () => {
  const { origin, greeting, kill } = await serve(join(scratch(), 'tables.sqlite'), 0, {
    flags: ['--metrics', '0'],
  });
  const metrics = await fetch(/http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(greeting)[0]);
  expect(await metrics.text()).toContain('trefoil_live_tables 0');
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  expect(await (await fetch(origin)).text()).toContain('<title>Trefoil</title>');
  expect(await kill('SIGTERM')).toEqual([0, null]);
});

test('a port in use gets one line', async () => {
  const { port } = await serve(':memory:');
  expect(trefoil(['serve', '--port', String(port), '--database', ':memory:'])).toMatchObject({
    status: 1,
    stderr: `trefoil: Port ${port} is in use. Stop what is using it, or choose another with --port.\n`,
  });
});

test.each([
  ['missing/tables.sqlite', 'its folder does not exist'],
  ['', 'it is a folder'],
])('a database that cannot be opened gets one line: %j', (name, cause) => {
  const path = join(scratch(), name);
  expect(trefoil(['serve', '--port', '0', '--database', path])).toMatchObject({
    status: 1,
    stderr: `trefoil: Cannot open the database ${path}: ${cause}.\n`,
  });
});

test.each([
  ['--port', 'http', '0 to 65535'],
  ['--metrics', 'localhost', '0 to 65535'],
  ['--trust-proxy', '0.0.0.0/0', 'addresses or ranges'],
  ['--prune-after', '0', 'whole number of days'],
])('%s %s is refused', (flag, value, cause) => {
  const command = serveCommand()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  expect(() => command.parse([flag, value], { from: 'user' })).toThrow(cause);
});
