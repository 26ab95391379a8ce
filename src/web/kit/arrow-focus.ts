import { best } from '../../core/lists.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

function centre(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/**
 * For an arrow key, moves the focus to the nearest element that way which matches `selector`,
 * or onto the first of them if it is elsewhere. Says whether the key was used.
 */
export function moveFocus(key: string, selector: string): boolean {
  const arrow = ARROWS[key];
  const candidates = [...document.querySelectorAll<HTMLElement>(selector)];
  const current = candidates.find((element) => element === document.activeElement);
  if (!arrow || candidates.length === 0) return false;
  if (!current) {
    candidates[0]?.focus();
    return true;
  }
  const [fromX, fromY] = centre(current);
  const ahead = candidates
    .map((element) => {
      const [x, y] = centre(element);
      const along = (x - fromX) * arrow[0] + (y - fromY) * arrow[1];
      const across = Math.abs((x - fromX) * arrow[1] + (y - fromY) * arrow[0]);
      return { element, along, across };
    })
    .filter(({ along }) => along > 1);
  // Straight ahead always wins, so that every element of a row or column can be reached.
  if (ahead.length > 0)
    best(ahead, ({ along, across }) => -along - (across > 1 ? 1e6 + across : 0)).element.focus();
  return true;
}
