import './home.css';
import { Bot, Users } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { range } from '../../core/lists.ts';
import { BOXES } from '../../games/ui.ts';
import { Button } from '../kit/button.tsx';
import { Alert } from '../kit/fields.tsx';
import type { GameBox } from '../kit/game-ui.ts';
import { unreachable } from '../net/http.ts';
import { createTable } from '../net/tables.ts';
import { myName } from '../storage.ts';
import { TopBar } from '../top-bar.tsx';
import { useRequest } from '../use-request.ts';
import { MyTables } from './my-tables.tsx';

function Shelved({ box }: { box: GameBox }) {
  const [, navigate] = useLocation();
  const { run, busy, failure } = useRequest();
  async function playBot() {
    // A browser does not fetch a script again that has once failed to load.
    const ui = await box.open().catch(() => Promise.reject(unreachable('reload the page')));
    const options = ui.suggestOptions();
    const bots = range(box.bots).map(() => ({ bot: 'easy' as const }));
    const seats = [{ name: myName.get() || 'Player 1' }, ...bots];
    navigate(`/t/${await createTable({ game: box.id, options, seats })}`);
  }
  return (
    <article className="box" aria-label={box.title}>
      <div className="box-cover felt">
        <box.Cover />
      </div>
      <div className="box-text">
        <p className="eyebrow">
          {box.seats.min}–{box.seats.max} players · {box.length}
        </p>
        <h2>{box.title}</h2>
        <p>{box.blurb}</p>
        <div className="buttons">
          <Button primary disabled={busy} onClick={() => run(playBot)}>
            <Bot size={20} /> {box.bots > 1 ? `Play ${box.bots} bots` : 'Play a bot'}
          </Button>
          <Link className="button" href={`/new/${box.id}`}>
            <Users size={20} /> New table
          </Link>
        </div>
        <Alert>{failure}</Alert>
        <small className="muted">
          {box.credit} {box.Print && <Link href={`/print/${box.id}`}>Print and play</Link>}
        </small>
      </div>
    </article>
  );
}

export function HomePage() {
  return (
    <>
      <TopBar />
      <main className="page">
        <div className="welcome">
          <h1>Pull up a chair.</h1>
          <p className="muted">
            Play with friends by link, round one screen, or against a bot. No accounts.
          </p>
        </div>
        <MyTables />
        {BOXES.map((box) => (
          <Shelved key={box.id} box={box} />
        ))}
        <small className="muted">
          Trefoil is an unofficial fan work. The games belong to their makers; the art and wording
          here are our own.
        </small>
      </main>
    </>
  );
}
