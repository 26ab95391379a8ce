// Moves a second, with each client sending its next move as soon as the last is answered.
import { range, sum } from '../../dist/core/lists.js';
import { GAMES } from '../../dist/games/rules.js';
import { median, quantile, rounded, within } from './figures.mjs';
import { startBare, startPeer, startTrefoil } from './processes.mjs';
import { scriptsOf } from './scripts.mjs';
import { bareTable, peerTable, trefoilTable } from './tables.mjs';
import { openConnection } from './wire.mjs';

const CLIENTS = 100;
/** Each client plays whole games until it has made this many moves. */
const MOVES_A_CLIENT = 100;
const ROUNDS = 7;
const PEER = 'boardgame.io, both seats listening';

async function play(tables) {
  for (const { steps, send, seats } of tables) {
    for (let index = 0; index < steps.length; index++) await send(index);
    for (const seat of seats) await seat.reach(steps.length);
  }
}

const movesAt = (tables) => sum(tables.map(({ steps }) => steps.length));

/** The tables are made before the clock starts. */
async function round({ server, open, http = true }) {
  let deals = 0;
  const clients = [];
  for (const _ of range(CLIENTS)) {
    const connection = http ? await openConnection(server.port) : undefined;
    const tables = [];
    while (movesAt(tables) < MOVES_A_CLIENT) tables.push(await open(connection, deals++));
    clients.push({ connection, tables });
  }
  const before = await server.usage();
  const began = performance.now();
  await Promise.all(clients.map(({ tables }) => play(tables)));
  const seconds = (performance.now() - began) / 1000;
  const used = (await server.usage()).cpuMicroseconds - before.cpuMicroseconds;
  const tables = clients.flatMap((client) => client.tables);
  for (const table of tables) table.close();
  for (const { connection } of clients) connection?.close();
  return { rate: movesAt(tables) / seconds, cpu: used / movesAt(tables) };
}

async function compare(game) {
  const scriptFor = scriptsOf(game);
  const [trefoil, peer, bare] = await Promise.all([startTrefoil(), startPeer(), startBare()]);
  const onTrefoil = (listen) => ({
    server: trefoil,
    open: (connection, deal) => trefoilTable(trefoil.port, connection, scriptFor(deal), { listen }),
  });
  const onBare = (listen) => ({
    server: bare,
    open: (connection, deal) => bareTable(bare.port, connection, scriptFor(deal), { listen }),
  });
  const entrants = {
    [PEER]: {
      server: peer,
      open: () => peerTable(peer.port, game, scriptFor),
      http: false,
    },
    'Trefoil, both seats listening': onTrefoil(true),
    'bare route, both seats listening': onBare(true),
    Trefoil: onTrefoil(false),
    'bare route': onBare(false),
  };
  const rounds = [];
  for (const _ of range(ROUNDS + 1)) {
    const results = {};
    for (const [name, entrant] of Object.entries(entrants))
      results[name] = await within(120, round(entrant));
    rounds.push(results);
  }
  await Promise.all([trefoil, peer, bare].map(({ stop }) => stop()));

  const over = (figure) => rounds.slice(1).map(figure);
  const middle = (figure) => rounded(median(over(figure)));
  const against = (name, other) => {
    const ratios = over((results) => results[name].rate / results[other].rate);
    const [mid, least, most] = [0.5, 0, 1].map((share) => quantile(ratios, share).toFixed(2));
    return `${mid} (${least} to ${most})`;
  };
  const row = (name) => ({
    'moves a second': middle((results) => results[name].rate),
    'µs of CPU a move': middle((results) => results[name].cpu),
    'to boardgame.io': against(name, PEER),
    'to the bare route': against(name, 'bare route'),
  });
  console.log(
    `${game.title}, ${CLIENTS} clients; the median (and range) of ${ROUNDS} rounds after one to warm up`,
  );
  console.table(Object.fromEntries(Object.keys(entrants).map((name) => [name, row(name)])));
}

export async function throughput() {
  for (const game of GAMES) await compare(game);
}
