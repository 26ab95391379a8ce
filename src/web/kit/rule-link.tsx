import './rule-link.css';
import { BookOpen } from 'lucide-react';
import { useEffect } from 'react';

const readers = new Set<(rule: string) => void>();

/** Hears which rule is wanted whenever a `RuleLink` is pressed. */
export function useRuleLinks(open: (rule: string) => void): void {
  useEffect(() => {
    readers.add(open);
    return () => void readers.delete(open);
  }, [open]);
}

/** Opens the rules at this one, over any page that has a `RulesButton`. */
export function RuleLink({ rule, children = 'Why?' }: { rule: string; children?: string }) {
  return (
    <button
      type="button"
      className="rule-link"
      aria-haspopup="dialog"
      onClick={() => {
        for (const open of readers) open(rule);
      }}
    >
      <BookOpen size="1em" />
      {children}
      <span className="spoken"> Rule {rule}</span>
    </button>
  );
}
