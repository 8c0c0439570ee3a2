// Records each solve of the web app: its search time, and the time until the page has its solution.
const solves = (window.solves = []);
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const asked = performance.now();
  const hear = ({ data }) => {
    const solution = data.json && JSON.parse(data.json).report?.solution;
    if (!solution) return;
    solves.push([solution.microseconds / 1000, performance.now() - asked]);
    this.removeEventListener('message', hear);
  };
  if (message.name === 'runJob') {
    this.addEventListener('message', hear);
    window.lastJob = { worker: this, message };
  }
  post.call(this, message);
};
