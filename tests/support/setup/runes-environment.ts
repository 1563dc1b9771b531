/** Node with no DOM, but with runes compiled for the client: on the server, effects never run. */
export default { name: 'runes', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };
