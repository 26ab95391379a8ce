import './last-move.css';

/** What has just happened, in up to two lines. The table gives it its height and size of type. */
export function LastMove({ sentences }: { sentences: string[] }) {
  return (
    <p className="last-move">
      <span className="clamped">{sentences.join(' ')}</span>
    </p>
  );
}
