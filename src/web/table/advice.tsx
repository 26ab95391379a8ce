import './advice.css';
import { Lightbulb, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../kit/button.tsx';

/** A strip above the table for what a bot has to say. */
export function Advice({ children, onClose }: { children: ReactNode; onClose(): void }) {
  return (
    <aside className="advice" aria-label="Advice">
      <Lightbulb size={20} />
      <div>{children}</div>
      <IconButton label="Close the advice" onClick={onClose}>
        <X size={20} />
      </IconButton>
    </aside>
  );
}
