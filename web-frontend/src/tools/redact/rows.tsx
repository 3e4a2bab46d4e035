import { EyeOff, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../design/Button';
import { useDesk } from './Desk';
import type { Match } from '../../viewer/search/matches';
import type { Mark } from './plan';

/** As much of what comes before a match as leaves room for the match itself. */
const LEAD_IN = 24;

const struck = 'rounded-xs bg-danger-soft px-0.5 font-semibold text-danger';

export function MarkRow(props: { mark: Mark; tabIndex: number; onRemove: () => void }) {
  const { t } = useTranslation();
  const { mark, tabIndex, onRemove } = props;
  const { show, choose } = useDesk();
  return (
    <>
      <Excerpt
        page={mark.page}
        tabIndex={tabIndex}
        onClick={() => {
          choose(mark);
          show(mark, 'enter');
        }}
        className="pl-13"
      >
        {mark.text ? <span className={struck}>{mark.text}</span> : t('tools.redact.plainBox')}
      </Excerpt>
      <IconButton
        icon={Trash2}
        label={t('tools.redact.deleteMark', { page: mark.page })}
        tabIndex={tabIndex}
        onClick={onRemove}
        className="absolute inset-y-0 left-2.5 my-auto"
      />
    </>
  );
}

export function MatchRow({ match, tabIndex }: { match: Match; tabIndex: number }) {
  const { kept, keep, show, choose } = useDesk();
  const stays = kept.has(match);
  return (
    <MatchLine
      {...{ match, stays, tabIndex }}
      onToggle={() => keep([match], !stays)}
      onShow={() => {
        choose(match);
        show(match[0], 'look');
      }}
    />
  );
}

interface MatchLineProps {
  match: Match;
  stays: boolean;
  tabIndex: number;
  onToggle: () => void;
  onShow: () => void;
}

export function MatchLine({ match, stays, tabIndex, onToggle, onShow }: MatchLineProps) {
  const { t } = useTranslation();
  const [{ page, before }] = match;
  const { after } = match.at(-1) ?? match[0];
  const text = match.map((hit) => hit.text).join(' ');
  const leadIn =
    before.length > LEAD_IN ? `…${before.slice(-LEAD_IN).replace(/^\S*\s/, '')}` : before;
  const hidden = match.some((hit) => hit.hidden) ? t('tools.redact.hidden') : '';
  return (
    <>
      <label className="grid w-13 shrink-0 cursor-pointer items-center pl-5">
        <input
          type="checkbox"
          aria-label={t('tools.redact.matchAt', {
            text,
            page,
            hidden,
            passage: before + text + after,
          })}
          tabIndex={tabIndex}
          checked={!stays}
          onChange={onToggle}
          className="size-4 accent-accent outline-offset-2!"
        />
      </label>
      <Excerpt page={page} tabIndex={-1} badge={hidden} onClick={onShow}>
        {leadIn}
        <span className={stays ? 'font-semibold text-ink' : struck}>{text}</span>
        {after}
      </Excerpt>
    </>
  );
}

interface ExcerptProps {
  page: number;
  tabIndex: number;
  badge?: string;
  onClick: () => void;
  className?: string;
  children: ReactNode;
}

function Excerpt({ page, badge, className = '', children, ...button }: ExcerptProps) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      {...button}
      className={`flex min-h-12 min-w-0 flex-1 items-center gap-2 py-1.5 pr-4 text-left text-xs/4.5 text-muted ${className}`}
    >
      <span dir="auto" translate="no" className="line-clamp-2 flex-1 wrap-anywhere">
        {children}
      </span>
      <span className="grid shrink-0 justify-items-end tabular-nums">
        {t('viewer.onPage', { page })}
        {badge && (
          <span className="flex items-center gap-1 font-semibold text-caution">
            <EyeOff className="size-3" />
            {badge}
          </span>
        )}
      </span>
    </button>
  );
}
