const KEPT = 12;

let count = 0;

export const announcements = $state<{ id: number; text: string }[]>([]);

/** Has a screen reader say this, after what it is saying already. */
export function announce(text: string) {
  announcements.push({ id: count++, text });
  if (announcements.length > KEPT) announcements.shift();
}

/** What was said stays in the page, where the next person's screen reader could find it. */
export function clearAnnouncements() {
  announcements.length = 0;
}
