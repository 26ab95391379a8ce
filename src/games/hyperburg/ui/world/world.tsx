import './world.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { counted } from '../../../../core/naming.ts';
import { Scenery, type SceneryProps } from './scenery.tsx';
import { Stage } from './stage.ts';

/** The field in 3D. Its canvas and camera last as long as the table does. */
export function World(props: Omit<SceneryProps, 'stage'>) {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const { field } = props.state;
  const [first] = useState(field);
  useEffect(() => {
    if (!host.current) return;
    const made = new Stage(host.current, first);
    setStage(made);
    return () => made.dispose();
  }, [first]);
  useLayoutEffect(() => stage?.setField(field), [stage, field]);
  return (
    <>
      <div
        ref={host}
        className="hb-world"
        role="img"
        aria-label={`A picture of the field, of ${counted(field.tiles.length, 'tile')}`}
      />
      {stage && <Scenery {...props} stage={stage} />}
    </>
  );
}
