import type { Output } from '../../engine/runTool';
import { useJson } from '../../result/useJson';
import type { Inspection } from './inspection';
import { sectionsOf } from './sections';

export function InspectReport({ output: { file } }: { output: Output }) {
  const report = useJson(file) as Inspection | undefined;
  return (
    <div className="gap-4 md:columns-2">
      {report &&
        sectionsOf(report).map(({ title, rows }) => (
          <section key={title} className="mb-4 break-inside-avoid card px-5 pt-4 pb-2">
            <h2 className="mb-2 font-semibold">{title}</h2>
            <dl className="divide-y text-sm">
              {rows.map(([term, detail], index) => (
                <div key={index} className="grid grid-cols-2 gap-4 py-2 wrap-anywhere">
                  <dt className="text-muted">{term}</dt>
                  <dd className="font-medium">{detail}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
    </div>
  );
}
