const asAttribute = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The HTML that puts the reader on another site's page. */
export const embedSnippet = (url: string, title: string): string =>
  `<iframe src="${asAttribute(url)}" title="${asAttribute(title)}" width="720" height="560" loading="lazy" style="max-width:100%;border:0"></iframe>`;
