// Keeps the screen on. Browsers allow that only over HTTPS and on the computer itself.

let granted = false;

export const staysAwake = () => granted;

async function keepAwake() {
  if (document.hidden) return;
  granted = Boolean(await navigator.wakeLock?.request("screen").catch(() => null));
}

document.addEventListener("visibilitychange", keepAwake);
keepAwake();
