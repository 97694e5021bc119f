export { backup } from './backup.ts';
export { hostLink, hosts } from './hosts.ts';
export { links } from './links.ts';
export { players } from './players.ts';
export { remove } from './remove.ts';
export { restore } from './restore.ts';
