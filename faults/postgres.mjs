import { Transform } from 'node:stream';
import { query, startPostgres } from '../src/testing/postgres.ts';
import { Relay } from './relay.mjs';
import { until } from './until.mjs';

const NOTIFICATION = 'A'.charCodeAt(0);
const NOTIFICATIONS_LOST = 20;

/** Passes on PostgreSQL's messages (a type, a length, the rest), but for those that `loses` picks. */
function sieve(loses) {
  let held = Buffer.alloc(0);
  return new Transform({
    transform(chunk, _, done) {
      held = Buffer.concat([held, chunk]);
      const kept = [];
      while (held.length >= 5 && held.length > held.readUInt32BE(1)) {
        const size = 1 + held.readUInt32BE(1);
        if (!loses(held[0])) kept.push(held.subarray(0, size));
        held = held.subarray(size);
      }
      done(null, Buffer.concat(kept));
    },
  });
}

/** A private PostgreSQL for three servers, and the faults that it alone can have. */
export async function privatePostgres() {
  const postgres = await startPostgres();
  const direct = new URL(postgres.url);
  let toLose = 0;
  const loses = (type) => type === NOTIFICATION && toLose > 0 && toLose-- > 0;
  const relay = await Relay.open(Number(direct.port), () => sieve(loses));

  const failing = (trigger) => async (trial) => {
    await query(
      postgres.url,
      `create function fault() returns trigger language plpgsql as 'begin raise ''injected''; end';
       create ${trigger} for each row execute function fault()`,
    );
    await trial.crowd.next('failures');
    await query(postgres.url, 'drop function fault cascade');
  };

  return {
    name: 'PostgreSQL',
    servers: 3,
    address: postgres.url.replace(`:${direct.port}/`, `:${relay.port}/`),
    directAddress: postgres.url,
    faults: {
      'a write that fails': failing('trigger fault before insert on entries'),
      'a commit that fails': failing(
        'constraint trigger fault after insert on entries initially deferred',
      ),
      'a restart of PostgreSQL': () => postgres.restart('fast'),
      'a crash of PostgreSQL': () => postgres.restart('immediate'),
      "the database's answers lost": async ({ pause }) => {
        relay.stall();
        await pause();
        relay.cut();
      },
      'lost notifications': () => {
        toLose = NOTIFICATIONS_LOST;
        return until('notifications to be sent', () => toLose === 0);
      },
    },
    async remove() {
      relay.close();
      await postgres.remove();
    },
  };
}
