import { useState } from 'react';

function stored(key: string): boolean {
  try {
    return sessionStorage.getItem(key) === 'on';
  } catch {
    return false;
  }
}

/** A switch, off at first, that this tab remembers for this page across reloads. */
export function useTabFlag(name: string): [boolean, () => void] {
  const key = `${location.pathname} ${name}`;
  const [flags, setFlags] = useState<Record<string, boolean>>({});
  const on = flags[key] ?? stored(key);
  function flip(): void {
    setFlags({ ...flags, [key]: !on });
    try {
      sessionStorage.setItem(key, on ? 'off' : 'on');
    } catch {
      // Without storage it lasts until the next reload.
    }
  }
  return [on, flip];
}
