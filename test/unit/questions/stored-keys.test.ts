import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { evidenceFor, questionsFor } from '../../../src/core/questions/choose-questions';
import { everyQuestion, NEW_READER, open, wholeOf } from './asking';

/** Frozen: code, with the keys of all its questions as journals hold them, by rule and by prefix. */
const SAMPLES: { name: string; path: string; text: string; byRule: string[]; bySubject: string[] }[] =
  readFileSync(join(__dirname, 'stored-keys.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(['byRule', 'bySubject'] as const)('keys that were stored %s', (form) => {
  it('keep their questions from being asked again', async () => {
    const askedAgain = [];
    for (const { name, path, text, [form]: keys } of SAMPLES) {
      const file = await open(path, text);
      const topics = (retired: string[]) =>
        questionsFor(file, wholeOf(file), { ...NEW_READER, retired: new Set(retired) }).map(
          ({ topic }) => topic,
        );
      expect(topics([]).length, name).toBeGreaterThan(1);
      if (topics(keys).includes(name)) askedAgain.push(`${name} in ${path}`);
    }
    expect(askedAgain).toEqual([]);
  });
});

it("finds a stored card's own evidence", async () => {
  const { path, text, byRule } = SAMPLES.find(({ name }) => name === 'state.flag');
  const [{ range, evidence }] = await everyQuestion(path, text);
  const file = await open(path, text);
  expect(evidenceFor(file, range, byRule[0], 'en')).toEqual(evidence);
  expect(evidenceFor(file, range, undefined, 'en')).not.toEqual(evidence);
});

it('does not ask about a handler again when another topic comes to find it', async () => {
  const keys = async (code: string) =>
    (await everyQuestion('a.py', code)).map(({ topic, key }) => ({ topic, key }));
  const handler = (body: string) =>
    `def f(a):\n    try:\n        send(a)\n    except OSError:\n        ${body}\n`;
  const [[swallowed], [converted]] = await Promise.all([
    keys(handler('pass')),
    keys(handler('raise Lost()')),
  ]);
  expect(swallowed.topic).not.toBe(converted.topic);
  expect(swallowed.key).toBe(converted.key);
});
