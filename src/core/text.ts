/** JSON starts with a plain character, so in UTF-16 one of the first two bytes is a mark or zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a JSON file as editors really save it: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    // `stream` lets a file that is cut off within a character be reported as cut off.
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes, {
      stream: true,
    });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
