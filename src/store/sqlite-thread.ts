// The far end of a `ThreadWriter`, with a connection of its own. `null` tells it to finish.
import { parentPort, workerData } from 'node:worker_threads';
import { GroupWriter } from './group-writer.ts';
import { connect } from './sqlite.ts';
import type { Receipt, Sent } from './thread-writer.ts';
import type { Append } from './writer.ts';

const db = connect(workerData);
const writer = new GroupWriter(db);

async function write({ number, appends }: Sent): Promise<Receipt> {
  try {
    const parcel: Append[] = JSON.parse(appends);
    return { number, won: await Promise.all(parcel.map((append) => writer.append(append))) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { number, fault: { message, code } };
  }
}

parentPort?.on('message', async (sent: Sent | null) => {
  if (sent) return parentPort?.postMessage(await write(sent));
  await writer.close();
  await db.destroy();
  parentPort?.unref();
});
