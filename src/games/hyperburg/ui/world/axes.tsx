import './axes.css';
import { useEffect, useState } from 'react';
import { Quaternion } from 'three';
import { toward } from '../art/figure.ts';
import type { Stage } from './stage.ts';

const AXES = [
  { name: 'x', face: 0 },
  { name: 'y', face: 2 },
  { name: 'z', face: 4 },
];

/** Which way the axes run, as the field is seen now. */
export function Axes({ stage }: { stage: Stage }) {
  const [eye, setEye] = useState(() => new Quaternion());
  useEffect(() => {
    const { quaternion } = stage.screen.camera;
    const watch = () => setEye((known) => (known.equals(quaternion) ? known : quaternion.clone()));
    watch();
    return stage.watch(watch);
  }, [stage]);
  const toView = eye.clone().invert();
  return (
    <svg className="hb-axes" viewBox="-32 -32 64 64" aria-hidden>
      {AXES.map(({ name, face }) => {
        const { x, y } = toward(face).applyQuaternion(toView);
        return (
          <g key={name}>
            <path d={`M0 0 ${17 * x} ${-17 * y}`} />
            <text x={25 * x} y={-25 * y}>
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
