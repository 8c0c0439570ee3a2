// Keeps every stream that the page gets, so that `camerasOn()` can count those that are still live.
const streams = [];
const get = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) =>
  streams[streams.push(await get(wanted)) - 1];
window.camerasOn = () => streams.filter((stream) => stream.active).length;
