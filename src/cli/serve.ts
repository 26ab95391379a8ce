import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import { messageOf } from '../core/problem.ts';
import { describeAddress } from '../store/address.ts';
import { type Endpoint, EVERY_ADDRESS, type Flags, LOOPBACK, withFlags } from './serve-flags.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'];

function listenFault(error: unknown, { port, host }: Endpoint, flag: string): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop what is using it, or choose another with ${flag}.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one above 1023 with ${flag}.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`;
  }
}

const origin = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where other devices on the network reach this server. */
function sharedOrigins(host: string, port: number): string[] {
  if (['localhost', '::1'].includes(host) || host.startsWith('127.')) return [];
  if (host !== EVERY_ADDRESS && host !== '::') return [origin(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => origin(address, port));
}

function greeting({ host, database }: Flags, port: number): string {
  const everywhere = host === EVERY_ADDRESS || host === '::';
  const shared = sharedOrigins(host, port);
  const alone = everywhere
    ? 'This machine is on no network, so no other device can reach it.'
    : 'Only this machine can reach it; add --host to open it to your network.';
  return [
    `Trefoil is at ${origin(everywhere ? LOOPBACK : host, port)}`,
    shared.length > 0 ? `Friends on your network can use ${shared.join(' or ')}` : alone,
    `Tables are kept in ${describeAddress(database)}`,
  ].join('\n');
}

/** Gives the port that it got. */
async function listen(
  app: FastifyInstance,
  { host, port }: Endpoint,
  flag: string,
): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    throw new Error(listenFault(error, { host, port }, flag));
  }
}

async function serve(flags: Flags): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow to four times what the tables need.
  setFlagsFromString('--heap-growing-percent=60');
  // Loaded here, so that the other commands start without the server and the database driver.
  const [{ openStore }, { buildServer }, { GAMES }, { botPlan }, { BotPool }] = await Promise.all([
    import('../store/open.ts'),
    import('../server/app.ts'),
    import('../games/rules.ts'),
    import('../games/bots.ts'),
    import('../bots/pool.ts'),
  ]);
  const metrics = flags.metrics && new (await import('../server/metrics.ts')).Metrics();
  const store = await openStore(flags.database, { serving: true });
  const pool = new BotPool(new URL('../games/bot-tasks.js', import.meta.url));
  const server = await buildServer({
    store,
    games: GAMES,
    bots: {
      plan: (question) => pool.run('plan', question),
      hint: (question) => pool.run('hint', question),
      review: (stretch) => pool.run('review', stretch),
      standIn: ({ game, view }) => botPlan(game, 'easy', view),
    },
    rateLimit: flags.rateLimit,
    sharedOrigin: (port) => sharedOrigins(flags.host, port)[0],
    logging: { level: flags.logLevel, write: (line) => process.stderr.write(line) },
    trustProxy: flags.trustProxy,
    metrics,
    pruneAfterDays: flags.pruneAfter,
  });
  const stop = async () => {
    // A second signal ends the process at once.
    for (const signal of SIGNALS) process.off(signal, stop);
    await server.close();
    await Promise.all([metrics?.server.close(), pool.close(), store.close()]);
  };

  try {
    const lines = [greeting(flags, await listen(server, flags, '--port'))];
    if (metrics && flags.metrics) {
      const port = await listen(metrics.server, flags.metrics, '--metrics');
      lines.push(`Metrics are at ${origin(flags.metrics.host, port)}/metrics`);
    }
    for (const signal of SIGNALS) process.on(signal, stop);
    console.log(lines.join('\n'));
  } catch (error) {
    await stop();
    throw error;
  }
}

export function serveCommand(): Command {
  return withFlags(new Command('serve').description('serve the tables and their pages')).action(
    serve,
  );
}
