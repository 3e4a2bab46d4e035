import { createContext, use, useState, type ReactNode } from 'react';
import type { Autograph, AutographKind } from '../../signature/autograph';
import { SignatureDialog } from '../../signature/SignatureDialog';
import { useAutographs } from '../../signature/useAutographs';

interface Signing extends Pick<ReturnType<typeof useAutographs>, 'held' | 'forget'> {
  /** Opens the dialog. Gives nothing if the user closes it. */
  ask: (kind: AutographKind) => Promise<Autograph | undefined>;
  /** The one that is held, or else asks. */
  obtain: Signing['ask'];
}

const SigningContext = createContext<Signing | null>(null);

export function useSigning(): Signing {
  const signing = use(SigningContext);
  if (!signing) throw new Error('useSigning is for components inside a SigningProvider');
  return signing;
}

export function SigningProvider({ children }: { children: ReactNode }) {
  const { held, hold, forget } = useAutographs();
  const [asking, setAsking] = useState<{
    kind: AutographKind;
    answer: (made?: Autograph) => void;
  }>();
  const ask: Signing['ask'] = (kind) => new Promise((answer) => setAsking({ kind, answer }));
  const obtain: Signing['ask'] = async (kind) => held[kind] ?? (await ask(kind));
  return (
    <SigningContext value={{ held, forget, ask, obtain }}>
      {children}
      {asking && (
        <SignatureDialog
          kind={asking.kind}
          onDone={(made, remember) => {
            void hold(asking.kind, made, remember);
            asking.answer(made);
          }}
          onClose={() => {
            asking.answer();
            setAsking(undefined);
          }}
        />
      )}
    </SigningContext>
  );
}
