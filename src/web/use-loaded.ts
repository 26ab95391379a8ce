import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../core/problem.ts';

/** Both are unset while it is on its way. */
interface Loaded<Value> {
  value?: Value;
  failure?: string;
}

/** What `load` gives, loaded afresh whenever `key` changes. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key: string }>();
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    start().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, failure: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded : {};
}
