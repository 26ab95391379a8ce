// The least that a durable move can cost: a route that commits a row and answers. Rows that come in
// one turn of the event loop share a commit. It has no rules, no tokens and no sockets.
import Database from 'better-sqlite3';
import Fastify from 'fastify';

const database = new Database(process.argv[2]);
database.pragma('journal_mode = wal');
database.pragma('synchronous = full');
database.exec('create table moves (id text, seq integer, body text, primary key (id, seq))');
const insert = database.prepare('insert into moves values (?, ?, ?)');
const commit = database.transaction((rows) => {
  for (const row of rows) insert.run(row);
});

const rows = [];
let committed;
const app = Fastify().post('/api/tables/:id/moves', async ({ params, body }) => {
  rows.push([params.id, body.index, JSON.stringify(body.move)]);
  committed ??= new Promise(setImmediate).then(() => {
    committed = undefined;
    commit(rows.splice(0));
  });
  await committed;
  return { index: body.index + 1 };
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
