import { useState } from 'react';
import { choicesOf } from '../../controls/bind';
import { NumberField } from '../../design/NumberField';
import { Segments } from '../../design/Segments';
import { TextField } from '../../design/TextField';
import type { Look } from '../edits';
import { lookOf, type Item } from '../item';
import { t } from '../strings';
import { useEditor } from '../useEditor';

interface LinkFieldsProps {
  item: Item;
  change: (patch: Pick<Look, 'url' | 'toPage'>) => void;
}

export function LinkFields({ item, change }: LinkFieldsProps) {
  const { count } = useEditor().reading.steps;
  const { url = '', toPage } = 'url' in item.edit ? item.edit : lookOf(item);
  const [typed, setTyped] = useState<string>();
  const [chosen, setChosen] = useState<'url' | 'page'>();
  if (!item.key || (item.origin?.type ?? item.edit.type) !== 'link') return null;

  const target = chosen ?? (toPage ? 'page' : 'url');
  const toAddress = (text: string) => change({ url: text.trim() || undefined, toPage: undefined });
  const toNumber = (page: number) => change({ url: undefined, toPage: page });
  return (
    <>
      <Segments
        label={t('link.leadsTo')}
        choices={choicesOf(t('link.targets', { returnObjects: true }))}
        value={target}
        onChange={(next) => {
          setChosen(next);
          if (next === 'page') toNumber(1);
          else toAddress(typed ?? '');
        }}
      />
      {target === 'url' ? (
        <TextField
          label={t('link.url')}
          inputMode="url"
          dir="ltr"
          placeholder={t('link.example')}
          autoFocus={!item.origin && !url && !chosen}
          value={typed ?? url}
          onChange={(text) => {
            setTyped(text);
            toAddress(text);
          }}
          onBlur={() => setTyped(undefined)}
        />
      ) : (
        <NumberField
          label={t('link.page')}
          min={1}
          max={count}
          value={toPage ?? 1}
          onChange={(page) => {
            if (Number.isInteger(page) && page >= 1 && page <= count) toNumber(page);
          }}
          className="w-24"
        />
      )}
    </>
  );
}
