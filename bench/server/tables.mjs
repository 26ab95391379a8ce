// A table on each kind of server, as its script's `steps`, `send(step)`, which resolves when the
// mover has its answer, and `seats`, which count the moves that each has heard of.
import { randomBytes } from 'node:crypto';
import { openSocket, tally } from './wire.mjs';

const PEOPLE = [{ name: 'Ada' }, { name: 'Bo' }];
const moveBody = (index, { json }) => `{"index":${index},"move":${json}}`;

function tableOf(steps, send, seats = [], sockets = []) {
  const close = () => {
    for (const socket of sockets) socket.terminate();
  };
  return { steps, send, seats, close };
}

/** The first `played` moves of the script come with the record. */
export async function trefoilTable(port, connection, script, { played = 0, listen = true } = {}) {
  const moves = script.steps.slice(0, played).map(({ move }) => move);
  const wanted = JSON.stringify({ record: { ...script.record, moves }, seats: PEOPLE });
  const { id, seats } = JSON.parse(await connection.post('/api/imports', wanted));
  const steps = script.steps.slice(played);
  const send = (index) =>
    connection.post(
      `/api/tables/${id}/moves`,
      moveBody(index, steps[index]),
      seats[steps[index].move.seat].token,
    );
  if (!listen) return tableOf(steps, send);

  const tallies = seats.map(tally);
  const sockets = [];
  for (const [seat, { token }] of seats.entries()) {
    const socket = await openSocket(port, `/api/tables/${id}/socket`, (start) => {
      if (start.startsWith('{"type":"moved"') || start.startsWith('{"type":"table"'))
        tallies[seat].add();
    });
    socket.send(JSON.stringify({ type: 'listen', tokens: [token] }));
    await tallies[seat].reach(0);
    sockets.push(socket);
  }
  return tableOf(steps, send, tallies, sockets);
}

export async function bareTable(port, connection, { steps }, { listen = true } = {}) {
  const id = randomBytes(10).toString('hex');
  const send = (index) => connection.post(`/api/tables/${id}/moves`, moveBody(index, steps[index]));
  const tallies = listen ? PEOPLE.map(tally) : [];
  const sockets = [];
  for (const heard of tallies) {
    sockets.push(await openSocket(port, `/${id}`, heard.add));
    await heard.reach(0);
  }
  return tableOf(steps, send, tallies, sockets);
}

/** It speaks socket.io's protocol itself, so that this client costs what the others do. */
export async function peerTable(port, game, scriptFor) {
  const match = randomBytes(10).toString('hex');
  const event = `42/${game.id},`;
  const tallies = PEOPLE.map(tally);
  const sockets = [];
  let steps;
  for (const [seat, heard] of tallies.entries()) {
    const hear = (start, data, socket) => {
      if (start.startsWith(`${event}["update"`)) heard.add();
      else if (start === '2') socket.send('3');
      else if (start.startsWith('0')) socket.send(`40/${game.id},`);
      else if (start.startsWith('40')) socket.send(`${event}["sync","${match}","${seat}",null,2]`);
      else if (start.startsWith(`${event}["sync"`)) {
        ({ steps } = scriptFor(Number(/"deal":(\d+)/.exec(data)[1])));
        heard.add();
      }
    };
    sockets.push(await openSocket(port, '/socket.io/?EIO=4&transport=websocket', hear));
    await heard.reach(0);
  }
  function send(index) {
    const { move, json } = steps[index];
    const action = `{"type":"MAKE_MOVE","payload":{"type":"play","args":[${json}],"playerID":"${move.seat}"}}`;
    sockets[move.seat].send(`${event}["update",${action},${index},"${match}","${move.seat}"]`);
    return tallies[move.seat].reach(index + 1);
  }
  return tableOf(steps, send, tallies, sockets);
}
