import { MAX_RECORD_BYTES, tooLarge } from './record.ts';
import { decodeText } from './text.ts';

/** The largest record, saved as UTF-16 with a byte order mark. Nothing longer need be read. */
export const MAX_FILE_BYTES = 2 * MAX_RECORD_BYTES + 2;

export function recordText(file: Uint8Array): string {
  const text = decodeText(file);
  if (new TextEncoder().encode(text).length > MAX_RECORD_BYTES) throw tooLarge();
  return text;
}
