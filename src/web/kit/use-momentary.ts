import { useState } from 'react';

/** State that is forgotten whenever `moment` changes. */
export function useMomentary<Value>(
  moment: unknown,
): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ moment: unknown; value: Value | undefined }>();
  // A moment may come round again, as a seat's turn does, and must then start afresh.
  if (held && held.moment !== moment) hold(undefined);
  return [
    held && held.moment === moment ? held.value : undefined,
    (value) => hold({ moment, value }),
  ];
}
