export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export const median = (values) => quantile(values, 0.5);

export const rounded = (value) => Number(value.toPrecision(3));

/** A server that stops answering ends the benchmark. */
export async function within(seconds, work) {
  const timer = setTimeout(() => {
    throw new Error(`No end after ${seconds} s`);
  }, seconds * 1000);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}
