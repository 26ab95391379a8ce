import { setTimeout as sleep } from 'node:timers/promises';
import { guessChance, pick, shuffled } from '../src/core/chance.ts';
import { range } from '../src/core/lists.ts';
import { openStore } from '../src/store/open.ts';
import { audit } from './audit.mjs';
import { Crowd } from './crowd.mjs';
import { FAULTS } from './faults.mjs';
import { Server } from './server.mjs';

const MOVES_BETWEEN_FAULTS = 10;
/** How long a fault that has to be undone is left to work. */
const PAUSE_MS = { least: 100, spread: 600 };

/** Whole shuffled rounds of the faults, so that even a short run has each kind. */
function schedule(names, count, chance) {
  return range(Math.ceil(count / names.length)).flatMap(() => shuffled(chance, names));
}

/** Plays under at least `count` faults, then audits. `cleanUp` is told what must be stopped after. */
export async function runTrial(database, { faults: count, seed }, cleanUp) {
  const complaints = [];
  const complain = (sentence) => complaints.push(sentence);
  const chance = guessChance(`faults ${seed}`);
  const servers = await Promise.all(
    range(database.servers).map(() => Server.open(database.address, complain)),
  );
  for (const server of servers) cleanUp(() => server.close());
  await Promise.all(servers.map((server) => server.start()));
  const crowd = new Crowd(servers, seed, complain);
  cleanUp(() => crowd.close());

  const trial = {
    crowd,
    someServer: () => pick(chance, servers),
    pause: () => sleep(PAUSE_MS.least + chance.below(PAUSE_MS.spread)),
  };
  const faults = { ...FAULTS, ...database.faults };
  const injected = [];
  try {
    for (const name of schedule(Object.keys(faults), count, chance)) {
      await crowd.next('moves', MOVES_BETWEEN_FAULTS);
      injected.push(name);
      await faults[name](trial);
    }
  } catch (error) {
    complain(`At fault ${injected.length}, ${injected.at(-1)}: ${error.message}`);
  }
  await crowd.rest();

  const store = await openStore(database.directAddress);
  cleanUp(() => store.close());
  const stories = await audit(store, crowd.ledgers, complain);
  return { injected, acknowledged: crowd.counts.moves, stories, complaints };
}
