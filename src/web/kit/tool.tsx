import type { ReactNode } from 'react';
import { DialogButton } from './dialog-button.tsx';

interface Props {
  label: string;
  icon: ReactNode;
  children: ReactNode;
}

/** An icon in the top bar that opens a dialog. */
export function Tool({ label, icon, children }: Props) {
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
