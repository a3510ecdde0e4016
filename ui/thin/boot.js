/**
 * Stands in the head of a page without Streamlit, and fetches all our scripts as one packed file.
 * Sending a hundred modules one by one takes seconds, so an import map leads to them in memory.
 */

{
  const options = document.currentScript?.dataset ?? {};
  const release = new URL(String(options.release), location.href);
  // These are read later, when the address has lost its last slash.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);

  /** @param {string} name */
  const unpacked = async (name) => {
    const { body } = await fetch(new URL(name, release));
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  };
  /** @param {BlobPart} source */
  const addressOf = (source) =>
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @param {Partial<HTMLScriptElement>} properties */
  const script = (properties) =>
    document.head.appendChild(Object.assign(document.createElement("script"), properties));

  unpacked("scripts.bin").then(async (response) => {
    /** @type {[string, string][]} */
    const sources = Object.entries(await response.json());
    const imports = sources.map(([name, source]) => {
      const url = new URL(name, release).href;
      const placed = source
        .replace(/(?<= from ")\.[^"]+/g, (relative) => new URL(relative, url).href)
        .replaceAll("import.meta.url", JSON.stringify(url));
      return [url, addressOf(`${placed}\n//# sourceURL=${url}`)];
    });
    script({ type: "importmap", text: JSON.stringify({ imports: Object.fromEntries(imports) }) });
    if (document.readyState === "loading")
      await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    const { start } = await import(new URL(String(options.start), release).href);
    start(plotlyFetched);
  });
  async function fetchPlotly() {
    const plotly = script({ id: "plotly" });
    plotly.src = addressOf(await (await unpacked("plotly.js.bin")).blob());
  }
  const plotlyFetched = "plotly" in options && fetchPlotly();
}
