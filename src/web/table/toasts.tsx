import './toasts.css';
import { LoaderCircle } from 'lucide-react';
import { Alert } from '../kit/fields.tsx';

export function Toasts({ reconnecting, refusal }: { reconnecting: boolean; refusal?: string }) {
  return (
    <div className="toasts" role="status">
      {reconnecting && (
        <p className="reconnecting">
          <LoaderCircle size={18} /> Reconnecting… Your game is safe.
        </p>
      )}
      <Alert>{refusal}</Alert>
    </div>
  );
}
