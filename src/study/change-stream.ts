/** Something that the state of a study is derived from has changed. */
export type Change =
  /** The journal has new events, from any writer, or its settings changed. */
  | { readonly kind: 'journal' }
  /** Lines were read that the journal does not have yet. */
  | { readonly kind: 'unsavedMarks' }
  /** Snapshots have arrived without an event, as from a sync tool or a restore. */
  | { readonly kind: 'snapshots' }
  /** Git has another commit checked out, as after the reader has committed. */
  | { readonly kind: 'head' }
  /** A new study day has begun. */
  | { readonly kind: 'day' }
  | FileChange;

export interface FileChange {
  readonly kind: 'file';
  /** A file or, if it `moved`, perhaps a folder. */
  readonly path: string;
  /** `typed` is an unsaved edit, `moved` a creation, a deletion or a rename, and `reencoded` a new encoding. */
  readonly how: 'typed' | 'saved' | 'moved' | 'reencoded';
}

export interface Subscription {
  dispose(): void;
}

/** Every change to one study. The study publishes its own, and a front end publishes those that it sees outside. */
export class ChangeStream {
  private readonly listeners = new Set<(change: Change) => void>();
  private published = 0;

  /** Counts the changes, and so keys a value that any change may affect. */
  get revision(): number {
    return this.published;
  }

  /** Listeners are called in the order in which they subscribed, so the study is up to date before a front end hears. */
  subscribe(listener: (change: Change) => void): Subscription {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  publish(change: Change): void {
    this.published++;
    for (const listener of [...this.listeners]) listener(change);
  }
}
