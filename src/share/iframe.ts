export function iframeSnippet(link: string): string {
  const source = `${link}&embed`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="KYAML Playground" width="100%" height="480" style="border: 0" loading="lazy" allow="clipboard-write"></iframe>`;
}
