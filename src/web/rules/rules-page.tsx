import { Link } from 'wouter';
import { findBox } from '../../games/ui.ts';
import type { GameBox } from '../kit/game-ui.ts';
import { NotFound } from '../notice.tsx';
import { TopBar } from '../top-bar.tsx';
import { RulesText } from './rules-text.tsx';

function Rules({ box }: { box: GameBox }) {
  const open = async () => (await box.open()).openRulebook();
  return (
    <>
      <TopBar title={`${box.title} rules`} />
      <main className="page" style={{ gap: 18 }}>
        <div className="heading">
          <h1>How to play {box.title}</h1>
          <p className="muted">
            {box.seats.min}–{box.seats.max} players · {box.length} ·{' '}
            <Link href={`/new/${box.id}`}>Set up a table</Link>
          </p>
        </div>
        <RulesText game={box.id} open={open} start={location.hash.slice(1)} />
      </main>
    </>
  );
}

export function RulesPage({ id }: { id: string }) {
  const box = findBox(id);
  return box ? <Rules box={box} /> : <NotFound />;
}
