import type { ReactNode } from 'react';

/** A game's rules, written for players. */
export interface Rulebook {
  /** Enough to start playing. */
  gist: ReactNode;
  chapters: Chapter[];
}

export interface Chapter {
  title: string;
  passages: Passage[];
}

export interface Passage {
  title: string;
  /** The numbers of the rules that it tells. A link to one of them leads here. */
  rules: string[];
  text: ReactNode;
}
