import { useEffect } from 'react';

let byKeyboard = false;
addEventListener(
  'keydown',
  () => {
    byKeyboard = true;
  },
  true,
);
addEventListener(
  'pointerdown',
  () => {
    byKeyboard = false;
  },
  true,
);

export const usingKeyboard = (): boolean => byKeyboard;

/**
 * When a keyboard user's focus has fallen off a control that is gone or disabled, puts it on the
 * first match of these selectors that is not hidden.
 */
export function useFocusRescue(...selectors: string[]): void {
  useEffect(() => {
    const lost = document.activeElement?.matches('body, :disabled') ?? true;
    if (!byKeyboard || !lost) return;
    const first = selectors
      .flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? [])
      .find((control) => control.getClientRects().length > 0);
    first?.focus();
  });
}
