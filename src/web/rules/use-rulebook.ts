import { useEffect, useState } from 'react';
import type { Rulebook } from '../kit/rulebook.ts';

/** Fetches the rules. A failure is an answer like any other, so that a table in play lives on. */
export function useRulebook(open: () => Promise<Rulebook>): Rulebook | 'loading' | 'failed' {
  const [rulebook, setRulebook] = useState<Rulebook | 'loading' | 'failed'>('loading');
  useEffect(() => {
    open().then(setRulebook, () => setRulebook('failed'));
  }, [open]);
  return rulebook;
}
