import './world.css';
import { useEffect, useRef, useState } from 'react';
import { counted } from '../../../../core/naming.ts';
import { Scenery, type SceneryProps } from './scenery.tsx';
import { Stage } from './stage.ts';

/** The field in 3D. It is built afresh only when the page is sent the whole table again. */
export function World(props: Omit<SceneryProps, 'stage'>) {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const { field } = props.state;
  useEffect(() => {
    if (!host.current) return;
    const made = new Stage(host.current, field);
    setStage(made);
    return () => made.dispose();
  }, [field]);
  return (
    <>
      <div
        ref={host}
        className="hb-world"
        role="img"
        aria-label={`A picture of the field, of ${counted(field.tiles.length, 'tile')}`}
      />
      {stage?.field === field && <Scenery {...props} stage={stage} />}
    </>
  );
}
