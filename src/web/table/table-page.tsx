import { useState, useSyncExternalStore } from 'react';
import { Broken, Notice } from '../notice.tsx';
import { LiveTable } from './live-table.ts';
import { Lobby } from './lobby.tsx';
import { PlayFrame } from './play-frame.tsx';
import { Toasts } from './toasts.tsx';

export function TablePage({ id }: { id: string }) {
  const [table] = useState(() => new LiveTable(id));
  const { link, scene, sending, refusal } = useSyncExternalStore(table.subscribe, table.getState);

  if (link === 'broken') return <Broken />;
  if (link === 'unknown-table') {
    return (
      <Notice title="There is no such table" remedy="home">
        Check that the link is complete, or ask your host to send it again.
      </Notice>
    );
  }
  if (!scene) {
    if (refusal) return <Notice title="This table cannot be opened">{refusal}</Notice>;
    if (link === 'connecting') return <Notice title="Opening the table…" />;
    return (
      <Notice title="Reconnecting…">
        The server does not answer. The table will open as soon as it does.
      </Notice>
    );
  }
  return (
    <>
      {scene.summary.phase === 'waiting' ? (
        <Lobby scene={scene} onJoined={table.listenAgain} />
      ) : (
        <PlayFrame
          scene={scene}
          play={sending === scene.summary.index ? undefined : table.play}
          onOrder={table.order}
        />
      )}
      <Toasts reconnecting={link === 'reconnecting'} refusal={refusal} />
    </>
  );
}
