import { useState } from 'react';
import { messageOf } from '../core/problem.ts';

/** Runs what a button asks of the server, and keeps the reason if it fails. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  async function run(request: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      await request();
    } catch (error) {
      setFailure(messageOf(error));
    }
    setBusy(false);
  }
  return { run, busy, failure };
}
