/** How a sentence refers to the players. */
export interface Naming {
  /** "Ada" or "You", to open a sentence. */
  subject(seat: number): string;
  /** "Ada" or "you". */
  object(seat: number): string;
}

/** Calls each seat by its name, and the seat `you` by "you". */
export function naming(players: readonly string[], you: number | null = null): Naming {
  const name = (seat: number) => players[seat]?.trim() || `Seat ${seat + 1}`;
  return {
    subject: (seat) => (seat === you ? 'You' : name(seat)),
    object: (seat) => (seat === you ? 'you' : name(seat)),
  };
}

const list = new Intl.ListFormat('en-GB');

/** "air, fire and water". */
export function listed(words: readonly string[]): string {
  return list.format(words);
}

/** "Ada, Bo and you", to open a sentence. */
export function subjects(names: Naming, seats: readonly number[]): string {
  return listed(seats.map((seat, order) => (order ? names.object(seat) : names.subject(seat))));
}

/** "1 card", "3 cards". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
