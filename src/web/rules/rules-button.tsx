import { CircleHelp } from 'lucide-react';
import type { GameUi } from '../kit/game-ui.ts';
import { Tool } from '../kit/tool.tsx';

/** Opens the game's rules over the page. */
export function RulesButton({ ui }: { ui: GameUi }) {
  return (
    <Tool label="How to play" icon={<CircleHelp size={21} />}>
      <ui.HowToPlay />
    </Tool>
  );
}
