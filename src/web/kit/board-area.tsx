import './board-area.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Holds a board, with an anchor named "stage" over its middle for pieces in flight. */
export function BoardArea({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={clsx('board-area', className)}>
      {children}
      <div className="board-stage" data-anchor="stage" />
    </div>
  );
}
