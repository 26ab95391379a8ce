import { useEffect, useState } from 'react';

type WorldModule = typeof import('./world/world.tsx');

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** Fetches the 3D field, and three.js with it, once a table is open in a browser that can draw it. */
export function useWorld(): WorldModule | 'loading' | 'missing' {
  const [world, setWorld] = useState<ReturnType<typeof useWorld>>('loading');
  useEffect(() => {
    if (hasWebGl()) import('./world/world.tsx').then(setWorld, () => setWorld('missing'));
    else setWorld('missing');
  }, []);
  return world;
}
