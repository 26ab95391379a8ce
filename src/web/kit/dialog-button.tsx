import { type ComponentProps, type ReactNode, useState } from 'react';
import { Dialog } from './dialog.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'content'> {
  heading: string;
  /** What the dialog holds. */
  content: ReactNode;
}

/** A button of any look that opens a dialog. */
export function DialogButton({ heading, content, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && (
        <Dialog title={heading} onClose={() => setOpen(false)}>
          {content}
        </Dialog>
      )}
    </>
  );
}
