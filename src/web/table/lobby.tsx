import { type SubmitEvent, useState } from 'react';
import type { Occupant } from '../../api/answers.ts';
import type { SeatRequest } from '../../api/requests.ts';
import { capitalised, counted } from '../../core/naming.ts';
import { Button } from '../kit/button.tsx';
import { Alert } from '../kit/fields.tsx';
import { joinTable, setSeat, startTable } from '../net/tables.ts';
import { RulesButton } from '../rules/rules-button.tsx';
import { LevelChoice, NameInput, SeatIcon, seatKind, seatName } from '../seats.tsx';
import { myName } from '../storage.ts';
import { TopBar } from '../top-bar.tsx';
import { useRequest } from '../use-request.ts';
import { Invitation } from './invitation.tsx';
import type { Scene } from './scene.ts';

function JoinForm({ id, onJoined }: { id: string; onJoined(): void }) {
  const [name, setName] = useState(myName.get() ?? '');
  const { run, busy, failure } = useRequest();
  function join(event: SubmitEvent) {
    event.preventDefault();
    myName.set(name.trim());
    run(() => joinTable(id, name).finally(onJoined));
  }
  return (
    <form className="panel" onSubmit={join}>
      <h2>Take a seat</h2>
      <div className="invitation-link">
        <NameInput
          label="Your name"
          placeholder="Your name"
          required
          value={name}
          onChange={setName}
        />
        <Button primary type="submit" disabled={busy}>
          Join
        </Button>
      </div>
      <Alert>{failure}</Alert>
    </form>
  );
}

const CHANGES: Record<string, [string, SeatRequest][]> = {
  open: [
    ['Add a bot', { bot: 'easy' }],
    ['Close', { closed: true }],
  ],
  bot: [['Open for a friend', { open: true }]],
  closed: [['Open', { open: true }]],
};

interface SeatProps {
  occupant: Occupant;
  mine: boolean;
  onChange: ((request: SeatRequest) => void) | undefined;
}

function LobbySeat({ occupant, mine, onChange }: SeatProps) {
  const kind = seatKind(occupant);
  const empty = kind === 'open' ? 'Open seat' : 'Closed';
  const note = {
    person: mine ? 'At this screen' : 'Ready',
    bot: 'bot' in occupant && `${capitalised(occupant.bot ?? '')} bot`,
    open: 'Waiting for a friend',
    closed: '',
  };
  return (
    <li>
      <SeatIcon kind={kind} />
      <span className="seat-who">
        <strong className="clipped">{'name' in occupant ? occupant.name : empty}</strong>
        <small className="muted">{note[kind]}</small>
      </span>
      {onChange && 'bot' in occupant && occupant.bot && (
        <LevelChoice
          label={`${occupant.name}: level`}
          value={occupant.bot}
          onChange={(bot) => onChange({ bot, name: occupant.name })}
        />
      )}
      {onChange &&
        CHANGES[kind]?.map(([label, request]) => (
          <Button key={label} small onClick={() => onChange(request)}>
            {label}
          </Button>
        ))}
    </li>
  );
}

/** A table that waits for its players. */
export function Lobby({ scene, onJoined }: { scene: Scene; onJoined(): void }) {
  const { ui, summary, held, host } = scene;
  const { id, seats } = summary;
  const { run, busy, failure } = useRequest();
  const open = seats.filter((occupant) => 'open' in occupant).length;
  const ready = seats.filter((occupant) => 'name' in occupant).length;
  const canStart = ready >= ui.game.seats.min;

  return (
    <>
      <TopBar title={ui.game.title}>
        <RulesButton ui={ui} />
      </TopBar>
      <main className="page">
        <div className="heading">
          <h1>A table of {ui.game.title}</h1>
          <p className="muted">
            {open > 0
              ? `The game starts when ${counted(open, 'more friend has', 'more friends have')} joined.`
              : 'The game starts when the host says so.'}{' '}
            {ui.describeOptions(summary.options, seats.map(seatName)).join(' ')}
            {summary.hints && ' Hints are allowed.'}
          </p>
        </div>
        {open > 0 && held.size === 0 && <JoinForm id={id} onJoined={onJoined} />}
        <div className="columns">
          <section className="panel">
            <h2>Seats</h2>
            <ol className="seat-list">
              {[...seats.entries()].map(([seat, occupant]) => (
                <LobbySeat
                  key={seat}
                  occupant={occupant}
                  mine={held.has(seat)}
                  onChange={host ? (request) => run(() => setSeat(id, seat, request)) : undefined}
                />
              ))}
            </ol>
            <Alert>{failure}</Alert>
            {host && (
              <Button
                primary={open === 0}
                disabled={busy || !canStart}
                onClick={() => run(() => startTable(id))}
              >
                {open > 0 && canStart ? `Start now with ${ready} players` : 'Start the game'}
              </Button>
            )}
          </section>
          <section className={host && open > 0 ? 'panel urgent' : 'panel'}>
            <h2>Invite friends</h2>
            <p className="muted">One link is for everyone. Whoever comes late can watch.</p>
            <Invitation id={id} />
          </section>
        </div>
      </main>
    </>
  );
}
