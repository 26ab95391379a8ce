import { Component, type ReactNode } from 'react';
import { Button } from './kit/button.tsx';
import { TopBar } from './top-bar.tsx';

interface Props {
  title: string;
  children?: ReactNode;
  /** What the player can do about it. */
  remedy?: 'home' | 'reload';
}

/** A whole page that says one thing. */
export function Notice({ title, children, remedy }: Props) {
  return (
    <>
      <TopBar />
      <main
        className="page"
        style={{ justifyItems: 'center', gap: 14, paddingTop: '18vh', textAlign: 'center' }}
      >
        <h1>{title}</h1>
        <p className="muted">{children}</p>
        {remedy === 'home' && (
          <a className="button primary" href="/">
            See the games
          </a>
        )}
        {remedy === 'reload' && (
          <Button primary onClick={() => location.reload()}>
            Reload the page
          </Button>
        )}
      </main>
    </>
  );
}

export function NotFound() {
  return (
    <Notice title="There is nothing here" remedy="home">
      Check that the link is complete.
    </Notice>
  );
}

export function Broken() {
  return (
    <Notice title="This page has stopped working" remedy="reload">
      Your game is safe on the server. Reload to carry on.
    </Notice>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <Broken /> : this.props.children;
  }
}
