import { Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../../web/kit/button.tsx';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number within bounds, typed or stepped. */
export function Amount({ label, value, min, max, onChange }: Props) {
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
          setTyped(target.value);
          set(Number(target.value) || min);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <IconButton label={`${label}: more`} disabled={value >= max} onClick={() => set(value + 1)}>
        <Plus size={18} />
      </IconButton>
    </span>
  );
}
