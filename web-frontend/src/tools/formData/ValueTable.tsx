import { t } from 'i18next';
import { useState } from 'react';
import { Button } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { choiceLabel, listOf, takesValue, type Field } from '../../editor/forms/form';
import { readForm } from '../../editor/forms/readForm';
import { Awaiting } from '../../live/Awaiting';
import { useLive } from '../../live/useLive';
import { useWorkbench } from '../../workbench/useWorkbench';

const FILES_SHOWN = 8;
const ROWS_AT_A_TIME = 200;

/** A row for each field and a column for each file. */
export function ValueTable() {
  const open = useWorkbench((bench) => bench.inputs).filter(({ state }) => state === 'open');
  const shown = open.slice(0, FILES_SHOWN);
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const reading = useLive(shown.map(({ id }) => id).join() || null, async (signal) => {
    const forms: Map<string, Field>[] = [];
    for (const input of shown) {
      const { fields } = await readForm(input, signal);
      forms.push(new Map(fields.filter(takesValue).map((field) => [field.name, field])));
    }
    return forms;
  });

  const forms = reading.value;
  if (!forms) return <Awaiting reading={reading} />;
  const rows = [...new Map(forms.flatMap((form) => [...form])).values()];
  if (rows.length === 0) {
    return <Notice tone="info">{t('tools.form-data.none', { count: shown.length })}</Notice>;
  }
  const heading = t('tools.form-data.fields', { count: rows.length });
  return (
    <section className="overflow-hidden card">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 px-5 py-4">
        <h2 className="font-semibold">{heading}</h2>
        {open.length > shown.length && (
          <p className="text-xs text-muted">
            {t('tools.form-data.firstFiles', { count: shown.length })}
          </p>
        )}
      </div>
      <div
        role="group"
        aria-label={heading}
        tabIndex={0}
        className="overflow-x-auto -outline-offset-2!"
      >
        <table className="w-full text-left text-sm wrap-anywhere [&_:is(th,td)]:min-w-36 [&_:is(th,td)]:px-5 [&_:is(th,td)]:py-2.5 [&_tr]:border-t">
          <thead className="bg-sunken text-xs text-muted">
            <tr>
              <th className="w-2/5 only:w-auto">{t('tools.form-data.field')}</th>
              {shown.map(({ id, file }) => (
                <th key={id}>{shown.length > 1 ? file.name : t('tools.form-data.value')}</th>
              ))}
            </tr>
          </thead>
          <tbody translate="no" className="align-top">
            {rows.slice(0, limit).map(({ name, label }) => (
              <tr key={name}>
                <th scope="row" className="font-normal text-muted">
                  {name}
                  {label && label !== name && <span className="line-clamp-2 text-xs">{label}</span>}
                </th>
                {forms.map((form, column) => (
                  <td key={column} dir="auto" className="font-medium whitespace-pre-line">
                    {shownValue(form.get(name))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {limit < rows.length && (
        <div className="border-t p-3 text-center">
          <Button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
            {t('tools.form-data.more')}
          </Button>
        </div>
      )}
    </section>
  );
}

function shownValue(field: Field | undefined): string {
  if (!field) return '';
  if (typeof field.value === 'boolean') return t(field.value ? 'inspect.yes' : 'inspect.no');
  const text = listOf(field.value)
    .map((value) => choiceLabel(field, value))
    .join(', ');
  return field.password && text ? '••••••' : text;
}
