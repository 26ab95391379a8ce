import fc from 'fast-check';

// Input for fuzzing. Pure junk is refused at the first check, so most of it is sound input with a
// few things wrong. With FUZZ=50 there are fifty times the runs, on another seed.

const DEPTH = Number(process.env.FUZZ ?? 1);

export const runs = (count) => ({ numRuns: count * DEPTH, seed: DEPTH });

const NUMBERS = [0, -0, 1, -1, 2, 5, 6, 0.5, 99, 10_000, 2 ** 31, -(2 ** 31), 2 ** 53 - 1, 1e308];
const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'length',
  '\0',
  '\ud800',
  "'; --",
  '<b>',
  '../',
];

export const oddText = fc.oneof(
  fc.constantFrom(...WORDS, 'x'.repeat(600)),
  fc.string({ unit: 'binary' }),
);

const junk = fc.oneof(
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(null, true, false, [], {}, [[]], [null]),
  oddText,
  fc.jsonValue({ maxDepth: 2 }),
);

/** Every place within a value, as its holder and key. */
function places(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value !== null && typeof value === 'object' ? places(value) : []),
  ]);
}

/** Unlike `=`, this makes `__proto__` an ordinary key, as `JSON.parse` does. */
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

const HARMS = {
  replace: (holder, key, { value }) => put(holder, key, value),
  borrow: (holder, key, { alike }) => put(holder, key, alike),
  remove: (holder, key) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  add: (holder, key, { word, value }) =>
    Array.isArray(holder)
      ? holder.splice(key, 0, structuredClone(holder[key]))
      : put(holder, word, value),
};

/** Up to three changes for `harmed` to make. */
const harms = fc.array(
  fc.record({
    how: fc.constantFrom(...Object.keys(HARMS)),
    where: fc.noBias(fc.nat()),
    whence: fc.noBias(fc.nat()),
    word: oddText,
    value: junk,
  }),
  { minLength: 1, maxLength: 3 },
);

/** The JSON text of `sound` after those changes, each of which may also hit the whole of it. */
function harmed(sound, changes) {
  const root = { whole: structuredClone(sound) };
  for (const { how, where, whence, ...parts } of changes) {
    const all = places(root);
    if (all.length === 0) break;
    const [holder, key] = all[where % all.length];
    const alike = all
      .map(([one, its]) => one[its])
      .filter((one) => typeof one === typeof holder[key]);
    HARMS[how](holder, key, { ...parts, alike: alike[whence % alike.length] });
  }
  return JSON.stringify(root.whole) ?? '';
}

const splices = fc.record({ at: fc.noBias(fc.nat()), cut: fc.nat(20), insert: oddText });

/** A function that spoils sound JSON: mostly its content, and now and then its text. */
export const spoilers = fc
  .record({
    changes: harms,
    splice: fc.oneof({ arbitrary: fc.constant(null), weight: 5 }, splices),
  })
  .map(({ changes, splice }) => {
    const spoil = (sound) => {
      if (!splice) return harmed(sound, changes);
      const text = JSON.stringify(sound);
      const at = splice.at % text.length;
      return text.slice(0, at) + splice.insert + text.slice(at + splice.cut);
    };
    return Object.assign(spoil, { [fc.toStringMethod]: () => fc.stringify(splice ?? changes) });
  });
