/** The faults that any site can have. Each does its harm, and has undone it when it resolves. */
export const FAULTS = {
  async 'kill -9 of a server'({ crowd, someServer }) {
    const server = someServer();
    await crowd.leaveBotsPlaying(server);
    await server.stop('SIGKILL');
    await server.start();
  },

  async 'a server stopped and started'({ someServer }) {
    const server = someServer();
    await server.stop('SIGTERM');
    await server.start();
  },

  async 'a frozen server'({ someServer, pause }) {
    const server = someServer();
    server.signal('SIGSTOP');
    await pause();
    server.signal('SIGCONT');
  },

  async 'dropped sockets'({ someServer }) {
    someServer().relay.cut();
  },

  async 'stalled sockets'({ someServer, pause }) {
    const resume = someServer().relay.stall();
    await pause();
    resume();
  },

  async "a server's answers lost"({ someServer, pause }) {
    const { relay } = someServer();
    relay.stall();
    await pause();
    relay.cut();
  },

  'duplicate moves': ({ crowd }) => crowd.double('duplicate'),

  'racing moves': ({ crowd }) => crowd.double('race'),
};
