import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../scripts/folders';

/** The test's end of test/fixtures/extensions/scripted-model. */
export class Fixture {
  readonly folder = scratchFolder('model');
  readonly options = { extensions: ['scripted-model'], env: { SCRIPTED_MODEL: this.folder } };

  will(...replies: object[]): void {
    writeFileSync(join(this.folder, 'replies.json'), JSON.stringify(replies));
  }

  log(name: 'connections' | 'requests'): unknown[] {
    const file = join(this.folder, `${name}.jsonl`);
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line));
  }
}
