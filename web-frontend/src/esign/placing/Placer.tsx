import { Redo2, Undo2 } from 'lucide-react';
import { useCallback, useState, type KeyboardEvent, type ReactNode } from 'react';
import { change } from '../../account/api';
import { AskButton } from '../../account/parts/buttons';
import { usePageTitle } from '../../app/usePageTitle';
import { IconButton } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { Verbatim } from '../../design/Verbatim';
import { Preview } from '../../preview/preview';
import { blob } from '../../server/http';
import { Reader } from '../../viewer/Reader';
import { useReader } from '../../viewer/useReader';
import { FailureNotice } from '../../workbench/FailureNotice';
import { partyInput, type Paper, type Party } from '../envelope';
import { Pages } from '../Pages';
import { People, type Cast } from '../sending/People';
import { t } from '../strings';
import { FieldLayer } from './FieldLayer';
import { Palette, Properties } from './panels';
import { usePlacing } from './usePlacing';
import { useSaved } from './useSaved';

interface PlacerProps {
  /** Of the envelope or the template. */
  path: string;
  title: string;
  paper: Paper;
  parties: readonly Party[];
  reload: () => void;
  /** Its buttons, which call `save` before they act. */
  children: (save: () => Promise<unknown>) => ReactNode;
}

/** Where the fields of a draft or a template are laid out. */
export function Placer(props: PlacerProps) {
  const { path, title, parties } = props;
  const load = useCallback(
    (signal: AbortSignal) => blob(`/internal${path}/document`, signal),
    [path],
  );
  usePageTitle(title);
  // With other people, the server has given the fields to them anew.
  return (
    <div className="pt-6">
      <Pages load={load}>
        {(preview) => <Desk key={JSON.stringify(parties)} {...props} preview={preview} />}
      </Pages>
    </div>
  );
}

function Desk({
  path,
  title,
  paper,
  parties,
  reload,
  preview,
  children,
}: PlacerProps & { preview: Preview }) {
  const reading = useReader(preview);
  const saved = useSaved(path, paper);
  const placing = usePlacing(paper, reading, saved.fields, saved.set);
  const [cast, setCast] = useState<Cast>({
    routing: paper.routing,
    parties: parties.map(partyInput),
  });
  const areRoles = 'roles' in paper;

  function onKeyDown(event: KeyboardEvent) {
    const shortcuts: Partial<Record<string, () => void>> =
      event.ctrlKey || event.metaKey
        ? { c: placing.copy, v: () => placing.paste(), d: placing.duplicate }
        : { Delete: placing.remove, Backspace: placing.remove };
    const act = shortcuts[event.key];
    if (!act) return;
    event.preventDefault();
    act();
    if (act === placing.remove) reading.focus();
  }

  async function recast() {
    await saved.save();
    await change('PATCH', path, {
      routing: cast.routing,
      [areRoles ? 'roles' : 'recipients']: cast.parties,
    });
    reload();
  }

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <h1 className="min-w-0 flex-1 basis-64 truncate headline text-3xl">
          <Verbatim>{title}</Verbatim>
        </h1>
        <p role="status" className="px-2 text-xs text-muted">
          {t(saved.isSaved ? 'placing.saved' : 'placing.saving')}
        </p>
        {children(saved.save)}
      </div>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Reader
          reading={reading}
          className="h-[max(26rem,100dvh-11rem)]"
          surface={{ onKeyDown }}
          tools={
            <div>
              <IconButton icon={Undo2} label={t('placing.undo')} onClick={saved.undo} />
              <IconButton icon={Redo2} label={t('placing.redo')} onClick={saved.redo} />
            </div>
          }
          overlay={(sheet) => <FieldLayer {...{ sheet, placing, parties }} />}
        />
        <div className="grid grid-cols-1 gap-3 card p-4 lg:max-h-[max(26rem,100dvh-11rem)] lg:overflow-y-auto">
          <Palette {...{ placing, parties }}>
            <AskButton
              label={t(areRoles ? 'people.rolesTitle' : 'people.title')}
              submit={t('people.save')}
              onSubmit={recast}
            >
              <People cast={cast} onChange={setCast} areRoles={areRoles} />
            </AskButton>
          </Palette>
          <Properties {...{ placing, parties }} />
          {saved.failure && <FailureNotice failure={saved.failure} />}
          {saved.isSaved &&
            saved.obstacles.slice(0, 3).map(({ field, message }) => (
              <Notice key={message} tone="info">
                {message}{' '}
                {field && (
                  <button
                    type="button"
                    className="font-semibold underline"
                    onClick={() => void placing.show(field)}
                  >
                    {t('placing.show')}
                  </button>
                )}
              </Notice>
            ))}
        </div>
      </div>
    </>
  );
}
