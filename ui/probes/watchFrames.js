// Records each animation frame that draws: its draw calls, its times, and when it ended.
const watched = (window.watched = { frames: [], asked: 0, ran: 0, calls: 0, webglMs: 0 });

const webgl = WebGL2RenderingContext.prototype;
for (const [name, { value: call }] of Object.entries(Object.getOwnPropertyDescriptors(webgl))) {
  if (typeof call !== 'function' || name === 'constructor') continue;
  const draws = Number(/^draw(Arrays|Elements|Range)/.test(name));
  webgl[name] = function (...parameters) {
    const started = performance.now();
    const result = call.apply(this, parameters);
    watched.calls += draws;
    watched.webglMs += performance.now() - started;
    return result;
  };
}

const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  watched.asked++;
  return request((time) => {
    const [calls, started] = [watched.calls, performance.now()];
    watched.ran++;
    watched.webglMs = 0;
    callback(time);
    const frame = [watched.calls - calls, performance.now() - started, watched.webglMs, Date.now()];
    if (watched.calls > calls) watched.frames.push(frame);
  });
};
