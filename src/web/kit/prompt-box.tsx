import './prompt-box.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  /** The game's own class, which lays it out. */
  className: string;
  /** Whether the viewer is to move. */
  acting: boolean;
  /** Whether what the viewer has in mind is refused, or would cost them dear. */
  alarming: boolean;
  children: ReactNode;
}

/** Holds a table's prompt, in the colour that says how the turn stands. */
export function PromptBox({ className, acting, alarming, children }: Props) {
  return <div className={clsx('prompt-box', className, { acting, alarming })}>{children}</div>;
}
