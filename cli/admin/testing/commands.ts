import { commandGroups } from '../../commands/index.ts';
import { smoke } from '../../smoke/command.ts';
import { admin } from '../command.ts';

commandGroups.Hosting = [...new Set([...commandGroups.Hosting, smoke, admin])];
