import { Refusal } from '../../core/refusal';
import type { Root } from '../workspace/root';
import { rootForCommand } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';

/** The root with this id, else the only one in which something is tracked, else that of `rootForCommand`. */
export async function trackedRoot(studies: Studies, id?: unknown): Promise<Root | undefined> {
  await studies.ready;
  if (typeof id === 'string') return studies.rootWithId(id);
  const [only, another] = studies.roots.filter(({ study }) => !study.targets.isEmpty);
  return only && !another ? only : rootForCommand(studies);
}

/** Wraps a command that needs a root with targets. A menu may pass it anything, and a caller a root's id. */
export function onTargets(
  studies: Studies,
  run: (root: Root) => Promise<void>,
): (id?: unknown) => Promise<void> {
  return async (id) => {
    const root = await trackedRoot(studies, id);
    if (root?.study.targets.isEmpty)
      throw new Refusal('Nothing is tracked yet. Track a file or a folder first.');
    if (root) await run(root);
  };
}
