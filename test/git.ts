import { execFileSync } from 'node:child_process';

/** Whatever the machine's own settings are. */
const CONFIG = [
  'user.name=Test',
  'user.email=test@example.invalid',
  'commit.gpgsign=false',
  'core.autocrlf=false',
];

export function git(folder: string, ...args: string[]) {
  return execFileSync('git', [...CONFIG.flatMap((each) => ['-c', each]), ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}
