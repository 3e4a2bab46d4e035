import type { Random } from '../workloads/random.ts';

// Real words, since Tesseract leans on its dictionary and takes longer over what is not in it.
const SUBJECTS = `The committee|Each tenant|Our supplier|The county surveyor|Neither party|The night shift
  |A second witness|The harbour office|Your insurer|The board of trustees|Mrs Whitfield|Dr Okafor`;
const VERBS = `has approved|will examine|must replace|did not receive|may question|shall publish
  |quickly withdrew|agreed to extend|was asked to justify|expects to finish|refused to sign`;
const OBJECTS = `the quarterly budget|a revised schedule of works|every damaged window|the original lease
  |an inventory of the warehouse|its own findings|the drainage plans|two unpaid invoices
  |the minutes of that meeting|a written complaint|the frozen pension scheme|all foreign orders`;
const CIRCUMSTANCES = `before the end of March|without further notice|as the contract requires
  |although prices have risen|unless the weather improves|because nobody objected|by registered post
  |during the annual inspection|once the bridge is open again|at the expense of the buyer`;

/** Sentences of the kind that offices scan, with amounts and references among their words. */
export function paragraph(random: Random, sentences: number): string {
  const oneOf = (choices: string) => {
    const all = choices.split('|');
    return all[random.below(all.length)]?.trim() ?? '';
  };
  const amount = () => `for $${1 + random.below(99)},${100 + random.below(900)}`;
  const aside = () => oneOf(`||${amount()}|(see item ${random.below(400)})`);
  const sentence = () => {
    const parts = [oneOf(SUBJECTS), oneOf(VERBS), oneOf(OBJECTS), aside(), oneOf(CIRCUMSTANCES)];
    return `${parts.filter(Boolean).join(' ')}.`;
  };
  return Array.from({ length: sentences }, sentence).join(' ');
}
