import type { Note, Undoing } from '../../api/answers.ts';
import type { Naming } from '../../core/naming.ts';

export function undoneInWords({ undone }: Undoing): string {
  if (undone === 1) return 'a move';
  return `a move and the ${undone === 2 ? 'one' : undone - 1} after it`;
}

const ASKED = { 'take-back': 'a take-back', abandon: 'abandoning the game' };

export function noteInWords(note: Note, names: Naming): string {
  const [who, whom] = [names.subject(note.seat), names.object(note.seat)];
  switch (note.type) {
    case 'hinted':
      return `${who} took a hint.`;
    case 'took-back': {
      const shown = note.revealed ? ' A secret, such as a draw, had been seen.' : '';
      return `${who} took back ${undoneInWords(note)}.${shown}`;
    }
    case 'turned-down':
      return note.by === note.seat
        ? `${who} no longer asked for ${ASKED[note.kind]}.`
        : `${names.subject(note.by)} did not agree with ${whom} to ${ASKED[note.kind]}.`;
    case 'abandoned':
      return `${who} asked to abandon the game, and all agreed.`;
    case 'left':
      return note.byHost ? `The host had a bot play for ${whom}.` : `${who} left a bot to play on.`;
    case 'came-back':
      return note.byHost ? `The host gave the seat back to ${whom}.` : `${who} came back.`;
    case 'replaced':
      return `${who} took over from ${note.former}.`;
  }
}
