/** Copies an element's text. The newer way needs HTTPS, which a classroom seldom has. @param {HTMLElement} element */
export function copyText(element) {
  if (element instanceof HTMLInputElement) element.select();
  else getSelection()?.selectAllChildren(element);
  document.execCommand("copy");
}
