/** Streamlit's dialog about a lost connection would lock the page. The stage says the same in a line. */

/** @param {AbortSignal} until */
export function dismissConnectionDialogs(until) {
  const dialogs = new MutationObserver(() => {
    const app = document.querySelector("[data-testid=stApp]");
    if (app?.getAttribute("data-test-connection-state") === "CONNECTED") return;
    const close = document.querySelector("[data-testid=stDialog] [role=dialog] > button");
    if (close instanceof HTMLElement) close.click();
  });
  dialogs.observe(document.body, { childList: true });
  until.addEventListener("abort", () => dialogs.disconnect());
}
