import { useSyncExternalStore } from 'react';

const device = matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void): () => void {
  const chosen = new MutationObserver(onChange);
  chosen.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  device.addEventListener('change', onChange);
  return () => {
    chosen.disconnect();
    device.removeEventListener('change', onChange);
  };
}

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : device.matches;
}

export const useDark = (): boolean => useSyncExternalStore(subscribe, isDark);
