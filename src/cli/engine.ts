import { once } from 'node:events';
import { Command } from 'commander';
import { MAX_RECORD_BYTES } from '../core/record.ts';
import { Engine } from './engine-protocol.ts';
import { lines } from './lines.ts';

/** The largest record, and the request around it. */
const MAX_LINE_BYTES = MAX_RECORD_BYTES + 64;

const HELP = `
Requests, one a line:
  {"op":"load","record":R}      start from a record
  {"op":"move","move":M}        play a move
  {"op":"state"}                everything, secrets too
  {"op":"view","seat":S}        what a seat may know; null is a spectator
  {"op":"legal"}                the seat to act, and its legal moves
  {"op":"bot","level":"easy"}   a bot's choice, not played; "ms" limits its time
  {"op":"record"}               the game so far`;

export function engineCommand(): Command {
  return new Command('engine')
    .description('drive a game by JSON lines on standard input and output')
    .addHelpText('after', HELP)
    .action(async () => {
      const engine = new Engine();
      for await (const line of lines(process.stdin, MAX_LINE_BYTES)) {
        const flowing = process.stdout.write(`${JSON.stringify(engine.answer(line))}\n`);
        if (!flowing) await once(process.stdout, 'drain');
      }
    });
}
