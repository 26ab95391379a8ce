import { expect, test } from 'vitest';
import { ADA, BO, slowBots, startServer } from './testing.ts';

const standIn = ({ call }, seat, token, bot) =>
  call('PUT', `/seats/${seat}/stand-in`, token, { bot });
const offer = ({ call }, seat, token, offered) =>
  call('PUT', `/seats/${seat}/offer`, token, { offered });

test('a bot plays for one who leaves, until they come back', async () => {
  const table = await (await startServer()).create([ADA, BO]);
  const { tokens, get, send, step } = table;
  const { body } = await standIn(table, 0, tokens[0], 'easy');
  expect(body.seats[0]).toEqual({ name: 'Ada', bot: 'easy', away: true });
  await expect.poll(async () => (await get()).index).toBe(1);
  expect((await send(tokens[0], 1, { seat: 0, type: 'pass' })).body.message).toMatch(/Come back/);
  await standIn(table, 0, tokens[0], null);
  await step();
  expect(await get(tokens[0])).toMatchObject({ index: 2, seat: 0, toAct: 0, seats: [ADA, BO] });
  expect((await step()).status).toBe(200);
});

test('the move of a bot that was still thinking is dropped when the person comes back', async () => {
  const { bots, plan, finish } = slowBots();
  const { app, store, create } = await startServer({ bots });
  const table = await create([ADA, BO]);
  await standIn(table, 0, table.tokens[0], 'easy');
  await expect.poll(() => plan.mock.calls.length).toBe(1);
  await standIn(table, 0, table.tokens[0], null);
  finish();
  await plan.mock.results[0].value;
  await app.close();
  expect((await store.entries(table.id)).map(({ entry }) => entry.type)).not.toContain('moved');
});

test('only its holder or the host hands a seat over, and only the host offers it', async () => {
  const table = await (await startServer()).create([ADA, BO]);
  const { tokens, hostToken } = table;
  const answers = [
    await standIn(table, 1, undefined, 'easy'),
    await standIn(table, 1, tokens[0], 'easy'),
    await standIn(table, 7, hostToken, 'easy'),
    await offer(table, 1, tokens[0], true),
    await offer(table, 1, tokens[1], true),
    await standIn(table, 1, hostToken, 'easy'),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 403, 404, 403, 403, 200]);
});

test('a seat cannot be offered while its holder is connected, on any server', async () => {
  const here = await startServer();
  const there = await startServer({ store: here.store });
  const table = await here.create([ADA, BO]);
  const { present } = await here.listen(table.id, [table.tokens[0]]);
  const { socket } = await there.listen(table.id, [table.tokens[1]]);
  await expect.poll(() => present.at(-1)?.seats).toEqual([0, 1]);
  expect((await offer(table, 1, table.hostToken, true)).body.message).toMatch(/not connected/);
  socket.close();
  await expect.poll(() => present.at(-1).seats).toEqual([0]);
  expect((await offer(table, 1, table.hostToken, true)).status).toBe(200);
});

test('a take-back does not wait for one who has gone', async () => {
  const table = await (await startServer()).create([ADA, BO]);
  await table.step();
  await table.call('POST', '/proposals', table.tokens[0], { kind: 'take-back', index: 1 });
  await standIn(table, 1, table.hostToken, 'easy');
  expect(await table.get()).toMatchObject({ index: 2, moves: 0, proposal: null });
});

test('a newcomer gets an offered seat with its secrets, and the old token opens nothing', async () => {
  const { create, listen } = await startServer();
  const table = await create([ADA, BO]);
  const { id, tokens, hostToken, call, get } = table;
  const join = () => call('POST', '/join', undefined, { name: 'Cy' });
  const { view } = await get(tokens[1]);
  await offer(table, 1, hostToken, true);
  await offer(table, 1, tokens[1], false);
  expect((await join()).status).toBe(409);

  expect((await offer(table, 1, hostToken, true)).body.seats[1]).toEqual({ ...BO, offered: true });
  const { heard } = await listen(id, [tokens[1]]);
  const { token } = (await join()).body;
  expect(await get(token)).toMatchObject({ seat: 1, view, seats: [ADA, { name: 'Cy' }] });
  expect([(await call('GET', '', tokens[1])).status, (await join()).status]).toEqual([401, 409]);
  await expect
    .poll(() => heard.findLast(({ type }) => type === 'table'))
    .toMatchObject({
      held: [null],
      views: [(await get()).view],
      history: [{ notes: [{ type: 'replaced', seat: 1, former: 'Bo' }] }],
    });
});
