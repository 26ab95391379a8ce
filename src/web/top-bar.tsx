import './top-bar.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import logo from './kit/trefoil.svg';
import { ThemeButton } from './theme.tsx';

interface Props {
  /** Where in Trefoil this is; also the tab's title. */
  title?: string;
  children?: ReactNode;
}

export function TopBar({ title, children }: Props) {
  useEffect(() => {
    document.title = title ? `${title} · Trefoil` : 'Trefoil';
  }, [title]);
  return (
    <header className="top-bar">
      <Link href="/" className="brand" aria-label="Trefoil, home">
        <img src={logo} alt="" width={30} height={30} />
        <span className={title && 'yields'}>Trefoil</span>
      </Link>
      {title && <span className="top-bar-title clipped">{title}</span>}
      <div className="top-bar-tools">
        {children}
        <ThemeButton />
      </div>
    </header>
  );
}
