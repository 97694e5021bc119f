import { t } from '../../language/t.ts';
import { isolated } from '../../play/words/names.ts';

/** The log and the reports outlive the players whom they name. */
export const nameIn = ({ name }: { name: string | null }) =>
  name === null ? t('play.names.deleted') : isolated(name);
