// Records each animation frame that draws: its draw calls, its script time, and when it ended.
const watched = (window.watched = { frames: [], asked: 0, ran: 0, calls: 0 });

const webgl = WebGL2RenderingContext.prototype;
for (const name of Object.keys(webgl).filter((name) => /^draw(Arrays|Elements|Range)/.test(name))) {
  const draw = webgl[name];
  webgl[name] = function (...parameters) {
    watched.calls++;
    return draw.apply(this, parameters);
  };
}

const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  watched.asked++;
  return request((time) => {
    const [calls, started] = [watched.calls, performance.now()];
    watched.ran++;
    callback(time);
    const ended = performance.now();
    if (watched.calls > calls) watched.frames.push([watched.calls - calls, ended - started, Date.now()]);
  });
};
