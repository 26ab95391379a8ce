import clsx from 'clsx';
import type { ComponentProps } from 'react';

type Native = ComponentProps<'button'>;

export function Button({
  primary,
  small,
  className,
  ...rest
}: Native & { primary?: boolean; small?: boolean }) {
  return (
    <button type="button" className={clsx('button', { primary, small }, className)} {...rest} />
  );
}

export function IconButton({ label, className, ...rest }: Native & { label: string }) {
  const classes = clsx('icon-button', className);
  return <button type="button" className={classes} aria-label={label} title={label} {...rest} />;
}
