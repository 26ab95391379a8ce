import './my-tables.css';
import { ChevronRight } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { at } from '../../core/lists.ts';
import { counted, listed } from '../../core/naming.ts';
import { messageOf } from '../../core/problem.ts';
import { findBox } from '../../games/ui.ts';
import { Alert } from '../kit/fields.tsx';
import { seatName } from '../seats.tsx';
import { FinishedGames } from './finished-games.tsx';
import { finishedTables, type Unfinished, unfinishedTables } from './look-up.ts';

const REFRESH_MS = 10_000;

function Row({ summary: { id, game, seats, toAct, moves }, myTurn }: Unfinished) {
  const names = seats.flatMap((occupant) => ('name' in occupant ? [occupant.name] : []));
  const waiting =
    toAct === null ? 'Not started' : `Waiting for ${seatName(at(seats, toAct), toAct)}`;
  return (
    <li>
      <Link href={`/t/${id}`} className="my-table">
        <span className="seat-who">
          <strong>{findBox(game)?.title ?? game}</strong>
          <small className="muted clipped">
            {listed(names)}
            {moves > 0 && ` · ${counted(moves, 'move')}`}
          </small>
        </span>
        {myTurn ? (
          <span className="badge">Your turn</span>
        ) : (
          <small className="muted clipped">{waiting}</small>
        )}
        <ChevronRight size={18} />
      </Link>
    </li>
  );
}

export function MyTables() {
  const [tables, setTables] = useState<Unfinished[]>([]);
  const [finished, setFinished] = useState(finishedTables);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    async function refresh() {
      if (document.hidden) return;
      try {
        setTables(await unfinishedTables());
        setFailure(undefined);
      } catch (error) {
        setFailure(messageOf(error));
      }
      setFinished(finishedTables());
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);

  return (
    <>
      {(tables.length > 0 || failure) && (
        <section className="my-tables" aria-label="Your tables">
          <h2 className="eyebrow">Your tables</h2>
          <Alert>{failure}</Alert>
          <ul>
            {tables.map((table) => (
              <Row key={table.summary.id} {...table} />
            ))}
          </ul>
        </section>
      )}
      <FinishedGames tables={finished} />
    </>
  );
}
