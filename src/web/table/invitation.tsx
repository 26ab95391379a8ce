import './invitation.css';
import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../kit/button.tsx';
import { request } from '../net/http.ts';

const atLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

interface Invite {
  link: string;
  qrCode: string;
  /** Whether the link works on this machine alone. */
  local: boolean;
}

/** A host who plays at localhost needs a link with the address that friends can reach. */
async function invite(path: string): Promise<Invite> {
  const site = atLoopback() ? await request<{ sharedOrigin: string | null }>('GET', 'site') : null;
  const link = `${site?.sharedOrigin ?? location.origin}${path}`;
  const { default: qr } = await import('qrcode');
  const svg = await qr.toString(link, { type: 'svg', margin: 2 });
  const qrCode = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return { link, qrCode, local: site?.sharedOrigin === null };
}

/** A link to a page of this site, to copy or to scan. */
export function Invitation({ path, label }: { path: string; label: string }) {
  const [made, setMade] = useState<Invite>();
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    invite(path).then(setMade, console.warn);
  }, [path]);
  const link = made?.link ?? `${location.origin}${path}`;

  async function copy() {
    field.current?.select();
    // There is no clipboard object on plain HTTP, nor leave to use it in some frames.
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setCopied(written || document.execCommand('copy'));
  }

  return (
    <div className="invitation">
      <div className="qr-code">{made && <img src={made.qrCode} alt="QR code of the link" />}</div>
      <div className="input-and-button">
        <input
          ref={field}
          className="input"
          readOnly
          value={link}
          aria-label={label}
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={copy}>
          {copied ? <Check size={18} /> : <Copy size={18} />} {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {made?.local && (
        <p className="muted">
          This link works on this computer only. To let other devices in, start Trefoil with{' '}
          <code>npm start -- --host</code>.
        </p>
      )}
    </div>
  );
}
