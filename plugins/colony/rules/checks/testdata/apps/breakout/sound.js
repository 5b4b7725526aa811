// No eval, no fetch("https://example.com"): only the Web Audio API.
let audio;

export function beep(frequency, seconds = 0.05) {
  try {
    audio ??= new (window.AudioContext || window.webkitAudioContext)();
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + seconds);
  } catch {
    navigator.vibrate?.(10);
  }
}
