import { NotFound } from '../notice.tsx';

export function LessonsPage(_: { id: string; lesson: string | undefined }) {
  return <NotFound />;
}
