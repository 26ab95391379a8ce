import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than any recovery takes: it only catches a hang. */
export const PATIENCE_MS = 60_000;

export async function until(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`);
    await sleep(10);
  }
}
