import type { Profile } from '../account/session';
import { t } from '../server/strings';
import { fileLimitOf, tasksLeft, type Usage } from './plan';

/** What stands between the user and Run, and can be put right without losing the files. */
export interface Gate {
  message: string;
  remedy: 'signUp' | 'signIn' | 'upgrade' | 'dashboard';
}

/** The server decides. This only says ahead what it will say. */
export function gateOf(
  profile: Profile | undefined,
  usage: Usage | undefined,
  files: readonly File[],
  tasks: number,
): Gate | undefined {
  if (profile?.workspace?.owesMfa) return { message: t('gate.twoStep'), remedy: 'dashboard' };
  if (!usage) return undefined;
  const { refusal, plan } = usage;
  if (refusal)
    return {
      message: refusal.message,
      remedy: refusal.code === 'quota_exceeded' ? 'upgrade' : 'dashboard',
    };
  const large = files.find(({ size }) => size > plan.fileBytes);
  if (large)
    return {
      message: t('gate.tooLarge', { name: large.name, plan: plan.name, limit: fileLimitOf(plan) }),
      remedy: 'upgrade',
    };
  const count = tasksLeft(usage);
  if (tasks > count && plan.overageMills === null)
    return { message: t('gate.tooMany', { count, tasks }), remedy: 'upgrade' };
  return undefined;
}
