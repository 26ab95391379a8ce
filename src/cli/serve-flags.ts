import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LOG_LEVELS, type Logging } from '../server/logs.ts';
import { databaseOption } from './database-option.ts';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';

export interface Endpoint {
  host: string;
  port: number;
}

export interface Flags extends Endpoint {
  database: string;
  rateLimit: boolean;
  trustProxy?: string[];
  metrics?: Endpoint;
  logLevel: Logging['level'];
  pruneAfter?: number;
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function endpoint(text: string): Endpoint {
  const colon = text.lastIndexOf(':');
  const host = text.slice(0, Math.max(0, colon)).replace(/^\[(.*)\]$/, '$1');
  return { host: host || LOOPBACK, port: port(text.slice(colon + 1)) };
}

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version > 0 && Number(bits) >= 1 && Number(bits) <= (version === 4 ? 32 : 128);
}

function proxies(text: string): string[] {
  const ranges = text.split(',').map((range) => range.trim());
  if (ranges.every(isRange)) return ranges;
  throw new InvalidArgumentError('Give addresses or ranges, such as 127.0.0.1,10.0.0.0/24.');
}

function days(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of days, from 1 to 99999.');
}

export function withFlags(command: Command): Command {
  return command
    .option('--port <number>', 'the port to listen on; 0 takes any free one', port, 3333)
    .addOption(
      new Option('--host [address]', 'the address to listen on; alone, the whole local network')
        .default(LOOPBACK)
        .preset(EVERY_ADDRESS),
    )
    .addOption(databaseOption())
    .option('--trust-proxy <addresses>', "the proxies that may give a client's address", proxies)
    .option('--metrics <[address:]port>', 'where to serve metrics for Prometheus', endpoint)
    .addOption(
      new Option('--log-level <level>', 'info adds a line for each request')
        .choices(LOG_LEVELS)
        .default('warn'),
    )
    .option('--prune-after <days>', 'delete the tables that have been idle this long', days)
    .option(
      '--no-rate-limit',
      "lift the limits on one client's requests and sockets, for load tests",
    );
}
