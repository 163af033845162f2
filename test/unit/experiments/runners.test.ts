import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { describeResult } from '../../../src/core/experiments/wording';
import { Project } from '../study/project';
import { addNodeRunner, addPackages, addVenv, link, provide } from './runners';
import { prepare, tryIt } from './try-it';

describe('Python', () => {
  const GUARD = '    if count == 0:\n        return 0\n';
  const SHARE = `"""Shares."""\nfrom __future__ import annotations\n\n\ndef share(total, count):\n${GUARD}    return total // count\n\n\ndef unused():\n    return 1\n`;
  const TESTS = `import pytest\nfrom fair.share import share\n\n\n@pytest.mark.parametrize("count, each", [(0, 0), (2, 3)])\ndef test_share(count, each):\n    assert share(6, count) == each\n\n\ndef test_other():\n    assert True\n`;

  it.each([
    ['a path file', 'src/fair', ''],
    ['a finder', 'code', '[tool.setuptools]\npackage-dir = { fair = "code" }\npackages = ["fair"]\n'],
  ])('pytest runs the copy of a package that is installed as editable, by %s', async (_, folder, layout) => {
    const project = new Project({
      'pyproject.toml': `[project]\nname = "fair"\nversion = "1"\n${layout}[tool.pytest.ini_options]\naddopts = "-x"\n`,
      [`${folder}/__init__.py`]: '',
      [`${folder}/share.py`]: SHARE,
      'tests/test_share.py': TESTS,
    });
    const install = [
      '-m',
      'pip',
      'install',
      '--no-index',
      '--no-build-isolation',
      '--editable',
      project.root,
    ];
    execFileSync(await addVenv(project), install, { stdio: 'pipe' });
    expect(await tryIt(project, `${folder}/share.py`, 'return 0', 'return total')).toMatchObject({
      outcome: 'broke',
      reached: 1,
      failed: 1,
      failures: [
        {
          test: 'tests/test_share.py::test_share[0-0]',
          message: expect.stringMatching(/^assert 6 == 0[^]*\ncount = 0\neach = 0$/),
          path: 'tests/test_share.py',
          line: 7,
          code: expect.stringMatching(/^@pytest.mark.parametrize[^]*== each$/),
        },
      ],
    });
  });

  it('pytest’s error comes first where a test file cannot be imported', async () => {
    const project = new Project({
      'fair/__init__.py': '',
      'fair/share.py': SHARE,
      'tests/test_share.py': `import absent\n${TESTS}`,
    });
    await addVenv(project);
    expect(await tryIt(project, 'fair/share.py', '== 0', '<= 0')).toMatchObject({
      cause: 'failsAnyway',
      failures: [{ message: expect.stringMatching(/^ModuleNotFoundError: No module named 'absent'/) }],
    });
  });

  it('pytest runs all of its suite before it says that no test noticed', async () => {
    const project = new Project({
      'fair/__init__.py': '',
      'fair/share.py': SHARE,
      'tests/test_share.py': TESTS,
    });
    await addVenv(project);
    expect(await tryIt(project, 'fair/share.py', '== 0', '<= 0')).toMatchObject({
      outcome: 'unnoticed',
      reached: 2,
      ran: 3,
    });
  });

  it('pytest runs no file that the project leaves out, and a plugin’s verdict is no test', async () => {
    const project = new Project({
      'pytest.ini': '[pytest]\ntestpaths = tests\n',
      'share.py': SHARE,
      'live/test_share.py': 'from share import share\n\ndef test_live():\n    share(6, 0)\n',
      'tests/test_even.py': 'from share import share\n\ndef test_even():\n    share(6, 2)\n',
      'conftest.py':
        'def pytest_sessionfinish(session):\n    if "== 0" not in open("share.py").read():\n        session.exitstatus = 1\n',
    });
    await addVenv(project);
    expect(await tryIt(project, 'share.py', GUARD, '')).toMatchObject({ outcome: 'unnoticed', ran: 1 });
  });

  it('says that pytest is missing, and does not run half of the tests without it', async () => {
    const project = new Project({ 'fair/share.py': SHARE, 'tests/test_share.py': TESTS });
    await addVenv(project, { withPytest: false });
    await expect(prepare(project, 'fair/share.py', GUARD, '')).rejects.toThrow(
      /need pytest, which .*\.venv.* does not have/,
    );
  });
});

describe('JavaScript', () => {
  const share = (types: string) =>
    `function share(total${types}, count${types}) {\n  if (count === 0) return 0;\n  return total / count;\n}\n`;
  const TESTS = `describe('share', () => {\n  it('gives nobody nothing', () => {\n    expect(share(6, 0)).toBe(0);\n  });\n  it('divides', () => expect(share(6, 2)).toBe(3));\n  it('is a function', () => expect(share).toBeDefined());\n});\n`;
  const GUARD = '  if (count === 0) return 0;\n';

  it('Vitest runs the copy of a workspace package, for the package that depends on it', async () => {
    const project = new Project({
      'package.json': '{ "workspaces": ["packages/*"] }',
      'packages/fair/package.json': '{ "name": "@shop/fair", "type": "module", "main": "share.ts" }',
      'packages/fair/share.ts': `export ${share(': number')}`,
      'packages/till/package.json': JSON.stringify({
        dependencies: { '@shop/fair': '*' },
        scripts: { test: 'tsc && vitest --run --globals --coverage --reporter dot' },
      }),
      'packages/till/till.test.ts': `import { share } from '@shop/fair';\n${TESTS}`,
    });
    await addNodeRunner(project, 'vitest');
    link(project, 'node_modules/@shop/fair', project.file('packages/fair'));
    const test = 'packages/till/till.test.ts::share > gives nobody nothing';
    expect(await tryIt(project, 'packages/fair/share.ts', GUARD, '')).toMatchObject({
      outcome: 'broke',
      reached: 2,
      ran: 2,
      failures: [{ test, message: expect.stringContaining('expected Infinity to be +0'), line: 4 }],
    });
  });

  it('Jest names the failing test, with what it expected and got', async () => {
    const project = new Project({
      'package.json': '{ "devDependencies": { "jest": "*" } }',
      'share.js': `'use strict';\n${share('')}module.exports = { share };\n`,
      'share.test.js': `const { share } = require('./share');\n${TESTS}`,
    });
    await expect(prepare(project, 'share.js', GUARD, '')).rejects.toThrow(
      'need jest, which is not installed',
    );
    await addNodeRunner(project, 'jest');
    const message = expect.stringContaining('Expected: 0\nReceived: Infinity');
    expect(await tryIt(project, 'share.js', GUARD, '')).toMatchObject({
      outcome: 'broke',
      reached: 2,
      ran: 2,
      failures: [{ test: 'share.test.js::share gives nobody nothing', message, line: 4 }],
    });
  });

  describe('node:test', () => {
    const files = (imported: string) => ({
      'package.json':
        '{ "type": "module", "scripts": { "test": "node --test --test-reporter spec test/*.js" } }',
      'share.js': `#!/usr/bin/env node\nexport ${share('')}`,
      'dist/share.js': `export ${share('')}`,
      'test/share.js': `import assert from 'node:assert';\nimport { describe, it } from 'node:test';\nimport { share } from '../${imported}';\nconst expect = (got) => ({ toBe: (wanted) => assert.equal(got, wanted), toBeDefined() {} });\n${TESTS}`,
    });

    it('names the failing test', async () => {
      expect(await tryIt(new Project(files('share.js')), 'share.js', GUARD, '')).toMatchObject({
        outcome: 'broke',
        reached: 2,
        failures: [
          {
            test: 'test/share.js::share > gives nobody nothing',
            message: expect.stringContaining('Infinity == 0'),
          },
        ],
      });
    });

    it('gives no finding where the tests load a built copy', async () => {
      const result = await tryIt(new Project(files('dist/share.js')), 'share.js', GUARD, '');
      expect(result).toMatchObject({ outcome: 'invalid', cause: 'neverLoaded' });
    });
  });
});

it('go test names the failing part of a test, and tells a change that does not build', async () => {
  await provide('go');
  const project = new Project({
    'go.mod': 'module example.com/shop\n\ngo 1.20\n',
    'fair/share.go':
      'package fair\n\nfunc Share(total, count int) int {\n\tif count == 0 {\n\t\treturn 0\n\t} else if count < 0 {\n\t\treturn -1\n\t}\n\treturn total / count\n}\n',
    'till/till_test.go':
      'package till\n\nimport (\n\t"testing"\n\n\t"example.com/shop/fair"\n)\n\nfunc TestShare(t *testing.T) {\n\tt.Run("nobody", func(t *testing.T) {\n\t\tif got := fair.Share(6, 0); got != 0 {\n\t\t\tt.Errorf("got %d", got)\n\t\t}\n\t})\n}\n\nfunc TestOther(t *testing.T) {}\n',
  });
  expect(await tryIt(project, 'fair/share.go', 'return 0', 'return total')).toMatchObject({
    outcome: 'broke',
    reached: 1,
    failed: 1,
    failures: [
      { test: 'TestShare/nobody', message: 'till_test.go:12: got 6', path: 'till/till_test.go', line: 12 },
    ],
  });
  expect(await tryIt(project, 'fair/share.go', 'return 0', 'return none')).toMatchObject({
    outcome: 'invalid',
    cause: 'doesNotBuild',
    failures: [{ message: expect.stringContaining('undefined: none') }],
  });
  expect(await tryIt(project, 'fair/share.go', 'count < 0', 'count < 1')).toMatchObject({
    outcome: 'unreached',
    ran: 3,
  });
});

describe('a command of the reader’s own', () => {
  const project = () =>
    new Project({
      'share.sh': 'share() {\n  [ "$2" = 0 ] && echo 0 && return\n  echo $(($1 / $2))\n}\n',
      'test.sh': '. ./share.sh\n[ "$(share 6 0)" = 0 ] || { echo "nobody got something"; exit 1; }\n',
    });

  it('is needed for a language that has no runner, and is kept outside the project', async () => {
    const shop = project();
    await expect(prepare(shop, 'share.sh', 'echo 0', 'echo 1')).rejects.toThrow('give it the command');
    await (await shop.open()).experiments.suites.setOwnCommand('other.sh', 'sh test.sh');
    expect(shop.git('status', '--porcelain', '--ignored')).toBe('');
    expect(await tryIt(shop, 'share.sh', 'echo 0', 'echo 1')).toMatchObject({
      outcome: 'broke',
      failures: [{ message: 'nobody got something' }],
    });
    await expect(prepare(project(), 'share.sh', 'echo 0', 'echo 1')).rejects.toThrow('give it the command');
  });

  it('must fail on a fatal change before its passing counts', async () => {
    const outcome = (command: string) => tryIt(project(), 'share.sh', '$1 / $2', '$2', { command });
    expect(await outcome('sh test.sh')).toMatchObject({ outcome: 'unnoticed', isReachUnknown: true });
    expect(await outcome('true')).toMatchObject({ outcome: 'invalid', cause: 'neverLoaded' });
    const absent = await outcome('no-such-runner');
    expect(absent).toMatchObject({
      cause: 'failsAnyway',
      failures: [{ message: expect.stringContaining('not found') }],
    });
    expect(describeResult(absent, 'en').sentences).toEqual([expect.stringContaining('no test that ran')]);
  });

  it('is read by its pytest, or else by the JUnit XML that it writes, and not by one that was there', async () => {
    const shop = new Project({
      'share.py': 'def share(total):\n    return total // 2\n',
      'test_share.py':
        'from share import share\n\ndef test_half():\n    assert share(6) == 3\n\ndef test_broken():\n    assert False\n',
      'old.xml':
        '<testsuite><testcase classname="test_share" name="test_half"><failure/></testcase></testsuite>',
    });
    await addVenv(shop);
    const plain = '.venv/bin/python -m pytest test_share.py';
    for (const command of [plain, `${plain} --junitxml=out/report.xml`])
      expect(await tryIt(shop, 'share.py', '// 2', '// 3', { command })).toMatchObject({
        ...{ outcome: 'broke', failed: 1 },
        failures: [
          { test: 'test_share.py::test_half', message: expect.stringMatching(/^assert 2 == 3/), line: 4 },
        ],
      });
    const passed = await tryIt(shop, 'share.py', '// 2', '>> 1', { command: plain });
    expect(describeResult(passed, 'en').sentences.join(' ')).toMatch(
      /Only the tests of your command ran.*The command passed with the change: 1 test\./,
    );
    // With `-E`, Python loads none of the hooks.
    const command = '.venv/bin/python -E -m pytest --junitxml=out/report.xml';
    expect(await tryIt(shop, 'share.py', '// 2', '// 3', { command })).toMatchObject({
      outcome: 'broke',
      failures: [
        {
          test: 'test_share.test_half',
          message: expect.stringContaining('assert 2 == 3'),
          path: 'test_share.py',
          line: 4,
        },
      ],
    });
  });
});

it('runs a Vue component’s tests, in the browser-like environment of Vitest 3', async () => {
  const project = new Project({
    'package.json': '{ "type": "module", "scripts": { "test": "vitest run" } }',
    'vitest.config.js':
      "import vue from '@vitejs/plugin-vue';\nexport default { plugins: [vue()], test: { environment: 'happy-dom' } };\n",
    'Count.vue': `<template><b>{{ shown(n) }}</b></template>
<script setup lang="ts">
defineProps<{ n: number }>();
function shown(n: number) {
  if (n > 99) return '99+';
  return n;
}
</script>
`,
    'Count.test.js': `import { expect, it } from 'vitest';
import { createApp } from 'vue';
import Count from './Count.vue';
it('is capped', () => expect(createApp(Count, { n: 500 }).mount(document.body).$el.textContent).toBe('99+'));
`,
  });
  await addPackages(project, 'vue-3.5.13', {
    vitest: '3.2.4',
    vite: '6.3.5',
    vue: '3.5.13',
    '@vitejs/plugin-vue': '5.2.4',
    'happy-dom': '20.0.11',
  });
  expect(await tryIt(project, 'Count.vue', "  if (n > 99) return '99+';\n", '')).toMatchObject({
    outcome: 'broke',
    reached: 1,
  });
});
