import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Strip } from './strip.tsx';

/** What a bot has to say. */
export function Advice({ children, onClose }: { children: ReactNode; onClose(): void }) {
  return (
    <Strip label="advice" icon={Lightbulb} onClose={onClose}>
      {children}
    </Strip>
  );
}
