import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../core/problem.ts';
import { describeAddress } from '../store/address.ts';
import { databaseOption } from './database-option.ts';

interface Flags {
  port: number;
  host: string;
  database: string;
  rateLimit: boolean;
}

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function listenFault(error: unknown, { port, host }: Flags): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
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

async function serve(flags: Flags): Promise<void> {
  // Loaded here, so that the other commands start without the server and the database driver.
  const [{ openStore }, { buildServer }, { GAMES }, { botPlan }, { BotPool }] = await Promise.all([
    import('../store/open.ts'),
    import('../server/app.ts'),
    import('../games/rules.ts'),
    import('../games/bots.ts'),
    import('../bots/pool.ts'),
  ]);
  const store = await openStore(flags.database);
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
    logging: true,
  });
  const stop = async () => {
    await server.close();
    await pool.close();
    await store.close();
  };

  try {
    await server.listen({ port: flags.port, host: flags.host });
  } catch (error) {
    await stop();
    throw new Error(listenFault(error, flags));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  console.log(greeting(flags, (server.server.address() as AddressInfo).port));
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the tables and their pages')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', port, 3333)
    .addOption(
      new Option('--host [address]', 'the address to listen on; alone, the whole local network')
        .default(LOOPBACK)
        .preset(EVERY_ADDRESS),
    )
    .addOption(databaseOption())
    .option('--no-rate-limit', 'lift the limits on how often a client may ask, for load tests')
    .action(serve);
}
