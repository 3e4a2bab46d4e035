import { Checkbox } from '../../design/Choices';
import { TextArea, TextField } from '../../design/TextField';
import type { Paper } from '../envelope';
import { t } from '../strings';

type Terms = Pick<Paper, 'title' | 'message' | 'allowDelegation'>;

export const termsOf = ({ title, message, allowDelegation }: Terms): Terms => ({
  title,
  message,
  allowDelegation,
});

export function TermsFields({
  terms,
  onChange,
}: {
  terms: Terms;
  onChange: (terms: Terms) => void;
}) {
  return (
    <>
      <TextField
        required
        maxLength={200}
        label={t('draft.title')}
        value={terms.title}
        onChange={(title) => onChange({ ...terms, title })}
      />
      <TextArea
        rows={3}
        maxLength={4000}
        label={t('draft.message')}
        value={terms.message}
        onChange={(message) => onChange({ ...terms, message })}
      />
      <Checkbox
        {...t('draft.delegation', { returnObjects: true })}
        value={terms.allowDelegation}
        onChange={(allowDelegation) => onChange({ ...terms, allowDelegation })}
      />
    </>
  );
}
