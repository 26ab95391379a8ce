import { type SubmitEvent, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { Button } from '../kit/button.tsx';
import { Alert } from '../kit/fields.tsx';
import { joinTable } from '../net/tables.ts';
import { NameInput } from '../seats.tsx';
import { myName } from '../storage.ts';
import { useRequest } from '../use-request.ts';

interface Props {
  id: string;
  /** Any free seat, if left out. */
  seat?: Seat;
  onJoined(): void;
}

export function JoinForm({ id, seat, onJoined }: Props) {
  const [name, setName] = useState(myName.get() ?? '');
  const { run, busy, failure } = useRequest();
  function join(event: SubmitEvent) {
    event.preventDefault();
    myName.set(name.trim());
    run(() => joinTable(id, name, seat).finally(onJoined));
  }
  return (
    <form className="field" onSubmit={join}>
      <div className="input-and-button">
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
