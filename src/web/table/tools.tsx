import { CircleHelp, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../kit/dialog-button.tsx';
import type { GameUi } from '../kit/game-ui.ts';
import { seatName } from '../seats.tsx';
import { Invitation } from './invitation.tsx';
import type { Scene } from './scene.ts';

interface ToolProps {
  label: string;
  icon: ReactNode;

  children: ReactNode;
}

/** An icon in the top bar that opens a dialog. */
export function Tool({ label, icon, children }: ToolProps) {
  return (
    <DialogButton
      className="icon-button"
      aria-label={label}
      title={label}
      heading={label}
      content={children}
    >
      {icon}
    </DialogButton>
  );
}

export function HowToPlayButton({ ui }: { ui: GameUi }) {
  return (
    <Tool label="How to play" icon={<CircleHelp size={21} />}>
      <ui.HowToPlay />
    </Tool>
  );
}

export function AboutTableButton({ scene: { ui, summary } }: { scene: Scene }) {
  return (
    <Tool label="This table" icon={<Share2 size={20} />}>
      <p>Anyone with this link can watch, and sees no hand or secret.</p>
      <Invitation id={summary.id} />
      <p>{ui.describeOptions(summary.options, summary.seats.map(seatName)).join(' ')}</p>
      <small className="muted" style={{ overflowWrap: 'anywhere' }}>
        The deal was fixed at the start. The finished game's record holds its seed, whose SHA-256 is{' '}
        {summary.seedHash}.
      </small>
    </Tool>
  );
}
