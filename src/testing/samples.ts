import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SAMPLES = join(import.meta.dirname, 'samples');

export const samplePath = (name) => join(SAMPLES, name);
export const sampleText = (name) => readFileSync(samplePath(name), 'utf8');
export const sample = (name) => JSON.parse(sampleText(name));

/** The names of the samples that end like this. */
export const samplesEnding = (end) => readdirSync(SAMPLES).filter((name) => name.endsWith(end));
