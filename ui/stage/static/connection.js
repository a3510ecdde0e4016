/** Streamlit's own connection, which tells a server that is away from a proxy that bars ours. */

const STATE = "data-test-connection-state";

const app = () => document.querySelector("[data-testid=stApp]");

export const streamlitConnected = () => app()?.getAttribute(STATE) === "CONNECTED";

/** Its dialog about a lost connection would lock the page. The stage says the same in a line. */
function dismissDialog() {
  if (streamlitConnected()) return;
  const close = document.querySelector("[data-testid=stDialog] [role=dialog] > button");
  if (close instanceof HTMLElement) close.click();
}

/** @param {() => void} changed @param {AbortSignal} until */
export function watchStreamlit(changed, until) {
  const [state, dialogs] = [new MutationObserver(changed), new MutationObserver(dismissDialog)];
  state.observe(app() ?? document.body, { attributeFilter: [STATE] });
  dialogs.observe(document.body, { childList: true });
  until.addEventListener("abort", () => {
    state.disconnect();
    dialogs.disconnect();
  });
}
