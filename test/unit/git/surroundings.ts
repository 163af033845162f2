import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import which from 'which';
import { projectAt } from '../../../src/system/disk/project-folder';
import { GitInstallation } from '../../../src/system/git/git-installation';
import { diskPorts } from '../../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';
import { CODE } from '../data/studied';
import { commitFacts, passage, Project } from '../study/project';

export const REAL_GIT = which.sync('git');
export const REASON = 'Give up sooner, as the server bans us — 太频繁';
/** Stand-ins for programs are shell scripts. */
export const hasNoShell = process.platform === 'win32';

const syntax = createTreeSitterSyntax();

export function setEnv(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Returns the script's file. */
export function script(body: string, path = 'git', folder = new Project({}, { git: false })) {
  folder.write({ [path]: `#!/bin/sh\n${body}\n` });
  chmodSync(folder.file(path), 0o755);
  return folder.file(path);
}

export function putFirstOnPath(...folders: string[]) {
  setEnv({ PATH: [...folders, process.env.PATH].join(delimiter) });
}

/** Line 2 of the file was written for `REASON`. */
export function withHistory(path = 'a.py') {
  const project = new Project({ [path]: CODE.replace('> 0', '> 99') });
  project.commit(REASON, { [path]: CODE });
  return project;
}

/** Opens the study as a front end does, and collects what the reader is told about git. */
export async function listening(project: Project, preferred: string[] = [], root = project.root) {
  const told: string[] = [];
  const git = new GitInstallation(
    ({ message }) => told.push(message),
    () => preferred,
  );
  const ports = diskPorts(projectAt(root), syntax, undefined, git);
  const study = await project.open(ports);
  const reasons = async (path = 'a.py') =>
    (await commitFacts(study, await passage(study, path, 2))).map(({ text }) => text);
  return { ...ports, study, told, reasons };
}
