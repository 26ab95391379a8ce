import './dialog.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './button.tsx';

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const element = dialog.current;
    const closeOnBackdrop = ({ target }: MouseEvent) => target === element && element?.close();
    element?.showModal();
    element?.addEventListener('click', closeOnBackdrop);
    return () => element?.removeEventListener('click', closeOnBackdrop);
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={heading}
      // React hands on the closing of a dialog within this one.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton label="Close" onClick={() => dialog.current?.close()}>
          <X size={22} />
        </IconButton>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
