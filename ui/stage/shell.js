/** Runs on every page. On a phone, Streamlit would leave its menu open over the chosen lesson. */

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-testid=stSidebarNavLink]"))) return;
  const close = document.querySelector("[data-testid=stSidebarCollapseButton] button");
  if (close instanceof HTMLElement) close.click();
});
