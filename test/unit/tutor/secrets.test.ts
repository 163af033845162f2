import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { masked } from '../../../src/core/tutor/mask-secrets';
import { WORKER } from '../cli/worker';
import { passage } from '../study/project';
import { analogy, QUESTION, questions } from './replies';
import { models, NEVER, tutored } from './tutored';

// Put together here, so that no scanner takes this file for a leak.
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const PASSWORD = 'correct-h0rse';

const mask = async (text: string) => masked(text, await models.secretsIn(text));

describe('masking', () => {
  it.each([
    ['login("§")', TOKEN],
    ['login("§")  # secretlint-disable-line', TOKEN],
    ['DB_PASSWORD = "§"', PASSWORD],
    ["api_key: str = '§'", `sk-${'0f'.repeat(16)}`],
    ['{"clientSecret": "§"}', PASSWORD],
    ['os.environ["ACCESS_KEY"] = "§"', PASSWORD],
    ['token := `§`', PASSWORD],
    ['AWS_SECRET_ACCESS_KEY = "§"', 'aB3dE6gH9j'.repeat(4)],
    ['AWS_SECRET_ACCESS_KEY=§', 'aB3dE6gH9j'.repeat(4)],
    ['get("https://admin:§@db.example.org/")', 'h0rseBattery'],
  ])('hides the secret in %s', async (line, secret) => {
    const result = await mask(`before()\n${line.replace('§', secret)}\nafter()`);
    expect(result).toMatch(/^before\(\)\n.*\*{8}.*\nafter\(\)$/);
    expect(result).not.toContain(secret.slice(-8));
  });

  it.each([
    'password = os.environ["DB_PASSWORD"]',
    'API_KEY = "OPENAI_API_KEY"',
    'eos_token = "<|endoftext|>"',
    'if token == "float32x4":',
    'password = "Give 8 or more characters"',
  ])('leaves %s alone', async (line) => expect(await mask(line)).toBe(line));
});

describe('a request', () => {
  it('holds no secret from the code, the evidence, the question or the answer', async () => {
    const code = WORKER.replace('job.send()', `job.send(password="${PASSWORD}")`);
    const { server, tutor, submitted } = await tutored('en', code);
    server.will(analogy());
    await tutor.analogy(
      {
        ...submitted,
        prompt: { ...submitted.prompt, question: `Why \`${PASSWORD}\`?` },
        answer: `Mine is ${TOKEN.replace('a', 'z')}`,
        facts: [{ label: 'Defined', form: 'code', path: 'keys.py', line: 1, text: `GITHUB = "${TOKEN}"` }],
      },
      NEVER,
    );
    expect(server.data).toMatchObject({
      code: { 11: '            if job.send(password="********"):' },
      evidence: [{ text: 'GITHUB = "********"' }],
      dialogue: [{ question: 'Why `********`?', answer: 'Mine is ********' }],
    });
  });

  it('holds no line of a private key that begins above the selection', async () => {
    const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey;
    const pem = key.export({ type: 'pkcs1', format: 'pem' });
    const { server, study, tutor } = await tutored('en', `SIGNING = """${pem}"""\n`);
    server.will(questions(QUESTION));
    await expect(tutor.questions(await passage(study, 'worker.py', 10, 11), [], NEVER)).rejects.toThrow(
      'code that is not there',
    );
    expect(server.data.code).toEqual({ 10: '********', 11: '********' });
  });

  it('holds no line of a private key that begins above a quotation from another file', async () => {
    const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey;
    const pem = key.export({ type: 'pkcs1', format: 'pem' }).toString();
    const { server, project, tutor, submitted } = await tutored();
    project.write({ 'test_signing.py': `SIGNING = """${pem}"""\n` });
    const text = pem.split('\n').slice(9, 11).join('\n');
    server.will(analogy());
    await tutor.analogy(
      {
        ...submitted,
        facts: [{ label: 'A test', form: 'code', source: 'test', path: 'test_signing.py', line: 10, text }],
      },
      NEVER,
    );
    expect(server.data).toMatchObject({ evidence: [{ text: '********\n********' }] });
  });
});
