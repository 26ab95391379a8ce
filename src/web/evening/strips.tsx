import { Armchair, Bot, Eye, FileClock, UserX } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { Button } from '../kit/button.tsx';
import { useTabFlag } from '../kit/use-tab-flag.ts';
import { setOffer, setStandIn } from '../net/evening.ts';
import { JoinForm } from '../table/join-form.tsx';
import type { LiveTable } from '../table/live-table.ts';
import type { Scene } from '../table/scene.ts';
import { Strip } from '../table/strip.tsx';
import { inPerson, isAway, namesAt, STAND_IN, tokenOver } from './company.ts';
import { ProposalStrip } from './proposal-strip.tsx';

/** A reload or a walk between two networks takes less than this. */
const GONE_AFTER_MS = 20_000;

interface Props {
  scene: Scene;
  table: LiveTable;
}

/** Shown to a seat's own screen while a bot plays it, or a newcomer could take it. */
function OwnSeat({ scene, table, seat }: Props & { seat: Seat }) {
  const { id } = scene.summary;
  const token = scene.held.get(seat);
  const whom = namesAt(scene).object(seat);
  const away = isAway(scene, seat);
  const claim = () => (away ? setStandIn(id, token, seat, null) : setOffer(id, token, seat, false));
  return (
    <Strip label="own seat" icon={away ? Bot : Armchair}>
      <p role="status">
        {away
          ? `A bot is playing for ${whom}.`
          : `The host is looking for someone to replace ${whom}.`}
      </p>
      <Button small primary onClick={() => table.attempt(claim)}>
        {away ? 'Come back' : 'Keep the seat'}
      </Button>
    </Strip>
  );
}

/** Shown while the game waits for a person who is not connected. */
function Gone({ scene, table, seat }: Props & { seat: Seat }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GONE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const standIn = () => setStandIn(scene.summary.id, tokenOver(scene, seat), seat, STAND_IN);
  return (
    <Strip label="notice" icon={UserX} quiet onClose={() => setShown(false)}>
      <p role="status">The game waits for {namesAt(scene).object(seat)}, who is not connected.</p>
      {scene.host && (
        <Button small onClick={() => table.attempt(standIn)}>
          Let a bot play meanwhile
        </Button>
      )}
    </Strip>
  );
}

function Visitor({ scene, table }: Props) {
  const { id, seats } = scene.summary;
  const [closed, close] = useTabFlag('full table');
  const offered = seats.findIndex((occupant) => 'offered' in occupant);
  if (offered >= 0) {
    return (
      <Strip label="free seat" icon={Armchair}>
        <p>You can take over from {namesAt(scene).object(offered)}.</p>
        <JoinForm id={id} seat={offered} onJoined={table.listenAgain} />
      </Strip>
    );
  }
  if (closed || scene.host) return null;
  return (
    <Strip label="note on watching" icon={Eye} quiet onClose={close}>
      <p>
        Every seat is taken, so you are watching. To play, ask the host for a seat, or open your own
        seat's private link.
      </p>
    </Strip>
  );
}

function KnownDeal() {
  const [closed, close] = useTabFlag('known deal');
  if (closed) return null;
  return (
    <Strip label="note on the deal" icon={FileClock} quiet onClose={close}>
      <p>This table plays on from a record, so its deal may be known.</p>
    </Strip>
  );
}

/** What a game in play has to say or ask, beside its moves. */
export function Strips({ scene, table }: Props) {
  const { summary, held, present } = scene;
  const { proposal, toAct, seats, clock } = summary;
  if (toAct === null) return null;
  const atStake = [...held.keys()].filter(
    (seat) => isAway(scene, seat) || 'offered' in (seats[seat] ?? {}),
  );
  const gone =
    inPerson(scene).includes(toAct) && !held.has(toAct) && present?.seats.includes(toAct) === false;
  return (
    <>
      {proposal && <ProposalStrip key={proposal.number} scene={scene} proposal={proposal} />}
      {atStake.map((seat) => (
        <OwnSeat key={seat} scene={scene} table={table} seat={seat} />
      ))}
      {gone && !clock && <Gone key={`gone ${toAct}`} scene={scene} table={table} seat={toAct} />}
      {held.size === 0 && !table.bigScreen && <Visitor scene={scene} table={table} />}
      {summary.dealKnown && !table.bigScreen && <KnownDeal />}
    </>
  );
}
