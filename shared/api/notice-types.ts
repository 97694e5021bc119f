/** The notices that a player can choose among, for each of their receivers. */
export const NOTICE_TYPES = [
  'turn',
  'joined',
  'challenge',
  'reminder',
  'overdue',
  'chat',
  'ended',
  'league',
] as const;

export type NoticeType = (typeof NOTICE_TYPES)[number];

export const noticesBesides = (types: readonly NoticeType[]) =>
  NOTICE_TYPES.filter((type) => !types.includes(type));
