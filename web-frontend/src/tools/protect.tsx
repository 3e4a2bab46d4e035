import { t } from 'i18next';
import { KeyRound } from 'lucide-react';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { Checkbox } from '../design/Choices';
import { passwordField } from '../design/secret';
import { labelClass, TextField } from '../design/TextField';
import { useWorkbench } from '../workbench/useWorkbench';
import { defineView, type ToolProps } from './toolView';

type Permission = NonNullable<ToolOptions['protect']['permissions']>[number];

interface ProtectSettings {
  userPassword: string;
  userAgain: string;
  ownerPassword: string;
  ownerAgain: string;
  /** Passwords that can be read need not be typed twice. */
  revealed: boolean;
  forbidden: Permission[];
}

type Props = ToolProps<ProtectSettings>;

const choices = () =>
  choicesOf<Permission>(t('tools.protect.permissions', { returnObjects: true }));
const everything = () => choices().map(({ value }) => value);

/** PDF cannot allow the first of a pair without the second. */
const INCLUDES: Partial<Record<Permission, Permission>> = {
  'print-high-quality': 'print',
  annotate: 'fill-forms',
  modify: 'assemble',
};

function forbiddenAfter(forbidden: Permission[], changed: Permission, allowed: boolean) {
  return everything().filter((other) => {
    const follows = allowed ? INCLUDES[changed] === other : INCLUDES[other] === changed;
    return other === changed || follows ? !allowed : forbidden.includes(other);
  });
}

export default defineView<'protect', ProtectSettings>({
  initial: {
    userPassword: '',
    userAgain: '',
    ownerPassword: '',
    ownerAgain: '',
    revealed: false,
    forbidden: [],
  },
  options: ({ userPassword, ownerPassword, forbidden }) => ({
    ...(userPassword && { userPassword }),
    ...(ownerPassword && { ownerPassword }),
    permissions: everything().filter((permission) => !forbidden.includes(permission)),
  }),
  missing({ userPassword, userAgain, ownerPassword, ownerAgain, revealed }) {
    if (!userPassword && !ownerPassword) return 'password';
    const agree =
      (!userPassword || userPassword === userAgain) &&
      (!ownerPassword || ownerPassword === ownerAgain);
    return revealed || agree ? undefined : 'passwordAgain';
  },
  Pages: (props) => (
    <div className="grid items-start gap-4 md:grid-cols-2">
      <section className="space-y-4 card p-5">
        <ToOpen {...props} />
      </section>
      <section className="space-y-4 card p-5">
        <ToRestrict {...props} />
      </section>
    </div>
  ),
  Report: Protection,
  asStep: {
    Settings: (props) => (
      <>
        <ToOpen {...props} />
        <ToRestrict {...props} />
      </>
    ),
    settingsOf: ({ userPassword = '', ownerPassword = '', permissions = everything() }) => ({
      userPassword,
      userAgain: userPassword,
      ownerPassword,
      ownerAgain: ownerPassword,
      forbidden: everything().filter((permission) => !permissions.includes(permission)),
    }),
  },
});

function ToOpen(props: Props) {
  return (
    <>
      <Heading of="user" />
      <Password {...props} of="user" />
      <Checkbox {...bind(props, 'revealed')} label={t('tools.protect.reveal')} />
    </>
  );
}

function ToRestrict(props: Props) {
  return (
    <>
      <Heading of="owner" />
      <Permissions {...props} />
      <Password {...props} of="owner" />
    </>
  );
}

function Heading({ of }: { of: 'user' | 'owner' }) {
  return (
    <div>
      <h2 className="font-semibold">{t(`tools.protect.${of}.title`)}</h2>
      <p className="mt-0.5 text-xs/5 text-muted">{t(`tools.protect.${of}.text`)}</p>
    </div>
  );
}

function Password({ of, ...props }: Props & { of: 'user' | 'owner' }) {
  const {
    revealed,
    [`${of}Password` as const]: password,
    [`${of}Again` as const]: again,
  } = props.settings;
  const field = { ...passwordField, type: revealed ? 'text' : 'password' };
  const differs = !password.startsWith(again);
  return (
    <>
      <TextField
        {...bind(props, `${of}Password`)}
        {...field}
        label={t(`tools.protect.${of}.label`)}
        hint={t(`tools.protect.${of}.hint`)}
      />
      {!revealed && (of === 'user' || password) && (
        <TextField
          {...bind(props, `${of}Again`)}
          {...field}
          label={t(`tools.protect.${of}.again`)}
          invalid={differs}
          hint={differs ? t('tools.protect.differs') : undefined}
        />
      )}
    </>
  );
}

function Permissions({ settings: { forbidden }, change }: Props) {
  return (
    <fieldset className="space-y-2">
      <legend className={labelClass}>{t('tools.protect.readersMay')}</legend>
      {choices().map(({ value, label }) => (
        <Checkbox
          key={value}
          label={label}
          value={!forbidden.includes(value)}
          onChange={(allowed) => change({ forbidden: forbiddenAfter(forbidden, value, allowed) })}
        />
      ))}
    </fieldset>
  );
}

/** In place of the pages, which now need the password. */
function Protection() {
  const { userPassword, forbidden } = useWorkbench((bench) => bench.settings) as ProtectSettings;
  const limits = choices().filter(({ value }) => forbidden.includes(value));
  return (
    <section className="flex gap-4 card p-5">
      <KeyRound className="size-8 shrink-0 text-safe" strokeWidth={1.5} />
      <div className="space-y-2 text-sm">
        <h2 className="headline text-2xl">
          {t(userPassword ? 'tools.protect.locked' : 'tools.protect.open')}
        </h2>
        <p className="text-muted">
          {t(userPassword ? 'tools.protect.keepIt' : 'tools.protect.honour')}
        </p>
        {limits.length > 0 && (
          <>
            <p className="font-semibold">{t('tools.protect.readersMayNot')}</p>
            <ul className="list-disc pl-5">
              {limits.map(({ value, label }) => (
                <li key={value}>{label}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </section>
  );
}
