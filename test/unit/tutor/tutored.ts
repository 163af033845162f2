import { onTestFinished } from 'vitest';
import type { Language } from '../../../src/core/text/human-language';
import type { SubmittedAnswer } from '../../../src/study/tutor/tutor';
import { Tutor } from '../../../src/study/tutor/tutor';
import { models } from '../../../src/system/language-models/lazy-models';
import { WORKER } from '../cli/worker';
import { passage, Project } from '../study/project';
import { ChatServer } from './server';

export { models };
export const NEVER = new AbortController().signal;

export async function chatServer(): Promise<ChatServer> {
  const server = await ChatServer.start();
  onTestFinished(() => server.close());
  return server;
}

/** A project in which a question on `Worker.run` has just been answered, and a tutor on a loopback server. */
export async function tutored(language: Language = 'en', code = WORKER) {
  const server = await chatServer();
  const project = new Project({ 'worker.py': code }, { git: false });
  const study = await project.open();
  const tutor = new Tutor(
    study,
    models,
    models.withReplyLimits(models.at({ url: server.url, key: '' }, 'tiny-7b'), 60),
    language,
  );
  const lines = await passage(study, 'worker.py', 10, 13);
  const prompt = await study.asking.putOwn(lines, 'Why only three tries?');
  const submitted: SubmittedAnswer = {
    prompt,
    passage: lines,
    answer: 'So that it stops.',
    facts: [],
    lesson: {},
  };
  return { server, project, study, tutor, lines, submitted };
}
