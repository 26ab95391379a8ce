import './figure.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  picture: ReactNode;
  /** Set for a picture that needs the whole width, with the words beneath it. */
  wide?: boolean;
  children: ReactNode;
}

/** Some of a game's components, and what there is to say of them. */
export function Figure({ picture, wide, children }: Props) {
  return (
    <figure className={clsx('figure', { wide })}>
      <div>{picture}</div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
