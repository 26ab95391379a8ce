import { Share2 } from 'lucide-react';
import { Tool } from '../kit/tool.tsx';
import { seatName } from '../seats.tsx';
import { Invitation } from './invitation.tsx';
import type { Scene } from './scene.ts';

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
