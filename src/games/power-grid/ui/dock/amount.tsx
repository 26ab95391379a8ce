import './amount.css';
import { Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../../web/kit/button.tsx';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
  onEnter: (() => void) | undefined;
}

/** A whole number within bounds, typed or stepped. */
export function Amount({ label, value, min, max, onChange, onEnter }: Props) {
  // On the way to 15 the field holds 1, which may be out of bounds.
  const [typed, setTyped] = useState<string>();
  const set = (wanted: number) => onChange(Math.max(min, Math.min(max, Math.floor(wanted))));
  return (
    <span className="pg-amount">
      <IconButton label={`${label}: less`} disabled={value <= min} onClick={() => set(value - 1)}>
        <Minus size={18} />
      </IconButton>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          setTyped(Number(target.value) > max ? undefined : target.value);
          set(Number(target.value) || min);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.repeat) return;
          event.preventDefault();
          // An amount that is too low is put right first, and not sent.
          if (Number(typed ?? value) === value) onEnter?.();
          setTyped(undefined);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <IconButton label={`${label}: more`} disabled={value >= max} onClick={() => set(value + 1)}>
        <Plus size={18} />
      </IconButton>
    </span>
  );
}
