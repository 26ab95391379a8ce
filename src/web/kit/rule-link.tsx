/** A rule's number, which opens that rule wherever a `RulesButton` is on the page. */
export function RuleLink({ rule }: { rule: string }) {
  return <span>{rule}</span>;
}
