import { DATA_FOLDER } from '../files/paths';
import type { Fold } from './log';

/** The settings that every front end must agree on, and so are kept in the journal. */
export interface JournalSettings {
  dayStartHour: number;
  notesFolder: string;
}

export const DEFAULT_SETTINGS: Readonly<JournalSettings> = {
  dayStartHour: 4,
  notesFolder: `${DATA_FOLDER}/notes`,
};

export const settingsFold: Fold<JournalSettings, 'settings'> = {
  types: ['settings'],
  start: () => ({ ...DEFAULT_SETTINGS }),
  apply(settings, { dayStartHour, notesFolder }) {
    settings.dayStartHour = dayStartHour ?? settings.dayStartHour;
    settings.notesFolder = notesFolder ?? settings.notesFolder;
  },
};
