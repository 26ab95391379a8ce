export const MAX_NAME_LENGTH = 64;
export const MAX_CHAT_LENGTH = 500;
export const MIN_CLOCK_SECONDS = 5;
export const MAX_CLOCK_SECONDS = 30 * 24 * 60 * 60;
/** For each table. Asides are proposals and changes of a seat. */
export const MAX_CHAT_LINES = 5000;
export const MAX_ASIDES = 2000;
/** A table whose log is this long takes no more standing orders; all else in it has its own limit. */
export const MAX_ENTRIES = 100_000;

export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_SOCKET_MESSAGE_BYTES = 4 * 1024;
/** A client this far behind has stopped reading; it gets the whole table when it comes back. */
export const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

/** For each client address, in a minute. */
export const REQUESTS_PER_MINUTE = 6000;
export const NEW_TABLES_PER_MINUTE = 120;
export const HINTS_PER_MINUTE = 60;
export const REPLAYS_PER_MINUTE = 120;
export const IMPORTS_PER_MINUTE = 20;
export const CHAT_LINES_PER_MINUTE = 240;
/** For each socket. A page sends one message on opening and one on taking a seat. */
export const SOCKET_MESSAGES_PER_MINUTE = 60;

/** For each client address. */
export const NEW_TABLES_PER_DAY = 5000;
export const MAX_SOCKETS = 500;

/** For each server: the bots' turns and hints that are waiting or under way, and the reviews. */
export const MAX_BOT_QUEUE = 100;
export const MAX_REVIEWS = 8;
/** For each server: beyond this many moves in memory, the tables used longest ago are dropped. */
export const MAX_CACHED_MOVES = 1_000_000;

/** The server sends a `beat` this often, so that a page can tell a quiet table from a dead line. */
export const HEARTBEAT_MS = 10_000;
