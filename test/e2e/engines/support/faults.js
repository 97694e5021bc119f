// Goes wrong in each way that the recorder must note. A script that the driver runs would not do,
// since browsers exempt it from the page's policy and keep its errors from the page.
console.error('A complaint');
void Promise.reject(new Error('A rejection'));
document.body.append(Object.assign(new Image(), { src: '/missing.png' }));
try {
  new Function('');
} catch {
  // A violation counts even when it is caught.
}
throw new Error('A crash');
