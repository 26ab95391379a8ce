import type { ReactNode } from 'react';

interface Props {
  /** What the plan would power, and whether that is `short` of what it could. */
  power: string;
  short: boolean;
  /** What it would leave in the purse. */
  money: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/** A plan's sums, with the buttons that act on them. */
export function Foot({ power, short, money, children }: Props) {
  return (
    <div className="pg-foot">
      <p className="pg-sums" role="status">
        <span className={short ? 'short' : undefined}>{power}</span>
        <span>{money}</span>
      </p>
      <div className="pg-actions">{children}</div>
    </div>
  );
}
