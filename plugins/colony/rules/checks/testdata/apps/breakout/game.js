import { beep } from './sound.js';

const canvas = document.getElementById('game');
const ctx = canvas.getContext('2d');
const keys = {};
const ratio = window.devicePixelRatio || 1;

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not fetch ${url}`);
  return response.json();
}

class Ball {
  static #count = 0;
  radius = 6 * ratio;
  constructor(location, velocity = { x: 2, y: -2 }) {
    this.location = location;
    this.velocity = velocity;
    Ball.#count++;
  }
  clone() { return new this.constructor({ ...this.location }); }
  get top() { return this.location.y - this.radius; }
  step(dt) {
    const { location, velocity } = this;
    location.x += velocity.x * dt / 16;
    location.y += (velocity.y * dt) / 16;
    if (location.x < 0 || location.x > canvas.width) velocity.x *= -1;
    if (this.top < 0) velocity.y = Math.abs(velocity.y);
  }
}

const { rows } = await load('levels.json');
const bricks = rows.flatMap((row, y) => [...row].map((cell, x) => /[#*]/.test(cell) && { x: x * 48, y: y * 20 })).filter(Boolean);
const ball = new Ball({ x: 240, y: 280 });
let paddle = 200, score = 0, last = performance.now();

for (const type of ['keydown', 'keyup']) {
  window.addEventListener(type, e => { keys[e.key] = type === 'keydown'; });
}
canvas.addEventListener('pointermove', ({ clientX }) => {
  const { left, top } = canvas.getBoundingClientRect();
  paddle = clientX - left - 40 + top * 0;
});

function gameOver() {
  const best = Math.max(score, +(location.hash.slice(1) || 0));
  location.hash = best;
  document.querySelector('#best').textContent = best;
  setTimeout(() => window.location.reload(), 1_500);
}

function frame(now) {
  paddle += 5 * (!!keys.ArrowRight - !!keys.ArrowLeft);
  ball.step(now - last);
  last = now;
  const { x, y } = ball.location;
  const hit = bricks.findIndex(b => x > b.x && x < b.x + 46 && y > b.y && y < b.y + 18);
  if (hit >= 0 || (y > 300 && x > paddle && x < paddle + 80)) {
    if (hit >= 0) { bricks.splice(hit, 1); score++; }
    ball.velocity.y *= -1;
    beep?.(220 * 2 ** (score / 12));
  }
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  ctx.fillStyle = `hsl(${score * 9 % 360} 80% 60%)`;
  bricks.forEach(b => ctx.fillRect(b.x, b.y, 46, 18));
  ctx.fillRect(paddle, 305, 80, 8);
  ctx.fillRect(x - 3, y - 3, 6, 6);
  y > canvas.height ? gameOver() : requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
