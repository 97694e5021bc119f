/** Found by trying, since `navigator.cookieEnabled` is true in some browsers that block them. */
export function keepsCookies(): boolean {
  try {
    document.cookie = 'probe=1; SameSite=Lax';
    const isKept = document.cookie.split('; ').includes('probe=1');
    document.cookie = 'probe=; SameSite=Lax; Max-Age=0';
    return isKept;
  } catch {
    return false;
  }
}
