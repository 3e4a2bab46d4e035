import { ANY_TYPE, takesExtras } from '../catalogue/accepts';
import type { Tool } from '../catalogue/catalogue';

/** Which of the files on the page stay when more arrive, and which of those are taken. */
export function intake<Present, Arriving extends { type: string }>(
  tool: Pick<Tool, 'accepts' | 'acceptsExtra' | 'maxFiles'>,
  present: readonly Present[],
  arriving: readonly Arriving[],
): { kept: readonly Present[]; taken: readonly Arriving[] } {
  // A PDF beside a form is another form, and not its CSV.
  const onlyLeads = ({ type }: Arriving) =>
    takesExtras(tool) &&
    tool.accepts.includes(type) &&
    ![type, ANY_TYPE].some((taken) => tool.acceptsExtra.includes(taken));
  const document = arriving.find(onlyLeads);
  if (document) {
    const extras = arriving.filter((file) => !onlyLeads(file));
    return { kept: [], taken: [document, ...extras].slice(0, tool.maxFiles) };
  }
  // Where a role has room for one file, a new one takes its place.
  const isLastRoleSingle = tool.maxFiles === (takesExtras(tool) ? 2 : 1);
  const kept = isLastRoleSingle ? present.slice(0, tool.maxFiles - 1) : present;
  // Files dropped together come in any order, and the document must lead.
  const lead =
    takesExtras(tool) && kept.length === 0
      ? arriving.find(({ type }) => tool.accepts.includes(type))
      : undefined;
  const ordered = lead ? [lead, ...arriving.filter((file) => file !== lead)] : arriving;
  return { kept, taken: ordered.slice(0, tool.maxFiles - kept.length) };
}
