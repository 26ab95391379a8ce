import './log.css';
import type { ReactNode } from 'react';
import type { Told } from '../../api/answers.ts';
import type { Game } from '../../core/game.ts';
import type { Naming } from '../../core/naming.ts';
import { sentences } from '../../core/telling.ts';

interface Props {
  game: Game;
  history: Told[];
  names: Naming;
}

/** The game in words, the latest move first. */
export function Log({ game, history, names }: Props) {
  return (
    <ol className="log" reversed>
      {history.toReversed().map(({ index, events, forced, hinted }) => {
        const told = sentences(game, events, names);
        if (hinted !== undefined) told.push(`${names.subject(hinted)} then took a hint.`);
        if (told.length === 0) return null;
        return (
          <li key={index}>
            <span className="log-number">{index || ''}</span>
            <span>
              {told.join(' ')} {forced && <i>(The table passed, as there was no other move.)</i>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function LogColumn({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="log-column" aria-label="The game so far" tabIndex={0}>
      <h2 className="eyebrow">The game so far</h2>
      {children}
    </section>
  );
}
