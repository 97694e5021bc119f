import type { League } from '../../../../shared/api/league.ts';

/** What each of the organiser's dialogs is given. */
export interface ToolProps {
  /** As it stood when the dialog opened. */
  league: League;
  onact: (write: Promise<League>) => void;
  onclose: () => void;
}
