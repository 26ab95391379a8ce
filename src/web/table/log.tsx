import './log.css';
import type { ReactNode } from 'react';
import type { Told } from '../../api/answers.ts';
import type { Game } from '../../core/game.ts';
import type { Naming } from '../../core/naming.ts';
import { sentences } from '../../core/telling.ts';
import { noteInWords } from './notes.ts';

interface Props {
  game: Game;
  history: Told[];
  names: Naming;
}

/** The game in words, the latest move first. */
export function Log({ game, history, names }: Props) {
  return (
    <ol className="log" reversed>
      {history.toReversed().flatMap((told) => {
        // The moves of an imported record share an index.
        const key = `${told.index} ${told.moves}`;
        const words = sentences(game, told.events, names).join(' ');
        const notes = [...(told.notes ?? []).entries()].reverse().map(([place, note]) => (
          <li key={`${key} ${place}`}>
            <span className="log-number" />
            <i>{noteInWords(note, names)}</i>
          </li>
        ));
        const move = (
          <li key={key}>
            <span className="log-number">{told.moves || ''}</span>
            <span>
              {words} {told.forced && <i>(The table passed, as there was no other move.)</i>}
              {told.timedOut && <i>(The clock ran out, so a bot made this move.)</i>}
            </span>
          </li>
        );
        return words ? [...notes, move] : notes;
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
