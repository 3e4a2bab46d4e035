import { Plus, X } from 'lucide-react';
import { choicesOf } from '../../controls/bind';
import { Button, IconButton } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { Select, TextField } from '../../design/TextField';
import type { Paper, Party } from '../envelope';
import { t } from '../strings';

export interface Cast {
  parties: Party[];
  routing: Paper['routing'];
}

interface PeopleProps {
  cast: Cast;
  onChange: (cast: Cast) => void;
  /** They then have no addresses. */
  areRoles?: boolean;
  /** The parts that they play in a template, which cannot be taken out. */
  parts?: readonly string[];
}

export function blankParty(others: readonly Party[], isRole = false): Party {
  const routingOrder = Math.max(0, ...others.map((other) => other.routingOrder)) + 1;
  return { name: '', email: isRole ? undefined : '', role: 'signer', routingOrder };
}

export function People({ cast, onChange, areRoles = false, parts = [] }: PeopleProps) {
  const { parties, routing } = cast;
  const set = (next: Party[]) => onChange({ routing, parties: next });
  return (
    <div className="grid grid-cols-1 gap-4">
      {parties.map((party, at) => {
        const edit = (changes: Partial<Party>) => set(parties.with(at, { ...party, ...changes }));
        return (
          <fieldset key={at} className="flex min-w-0 flex-wrap items-end gap-2">
            <legend className="mb-1 text-xs font-semibold text-muted">
              {parts[at] ?? t('people.numbered', { number: at + 1 })}
            </legend>
            <TextField
              required
              maxLength={80}
              label={t(areRoles ? 'people.roleName' : 'people.name')}
              className="flex-1 basis-36"
              value={party.name}
              onChange={(name) => edit({ name })}
            />
            {!areRoles && (
              <TextField
                required
                type="email"
                label={t('people.email')}
                className="flex-1 basis-48"
                value={party.email}
                onChange={(email) => edit({ email })}
              />
            )}
            <Select
              label={t('people.role')}
              className="w-32"
              choices={choicesOf(t('roles', { returnObjects: true }))}
              value={party.role}
              onChange={(role) => edit({ role })}
            />
            {routing === 'sequential' && (
              <TextField
                required
                type="number"
                min={1}
                max={99}
                label={t('people.order')}
                className="w-16"
                value={party.routingOrder || ''}
                onChange={(order) => edit({ routingOrder: Number(order) })}
              />
            )}
            <IconButton
              icon={X}
              label={t('people.remove', { number: at + 1 })}
              className="mb-0.5"
              disabled={parties.length === 1 || at < parts.length}
              onClick={() => set(parties.toSpliced(at, 1))}
            />
          </fieldset>
        );
      })}
      <div className="flex flex-wrap items-center justify-between gap-4">
        <Button icon={Plus} onClick={() => set([...parties, blankParty(parties, areRoles)])}>
          {t(areRoles ? 'people.addRole' : 'people.add')}
        </Button>
        <Checkbox
          {...t('people.parallel', { returnObjects: true })}
          value={routing === 'parallel'}
          onChange={(isOn) => onChange({ parties, routing: isOn ? 'parallel' : 'sequential' })}
        />
      </div>
    </div>
  );
}
