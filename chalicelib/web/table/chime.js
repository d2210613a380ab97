// Calling a player whose turn has come: a buzz, and two notes for those who ask for them.

import { device } from "../device.js";
import { h } from "../dom.js";
import { t } from "../language.js";

const NOTES_HZ = [784, 1047];
const NOTE_SECONDS = 0.14;

/** @type {AudioContext | undefined} */
let audio;

const wanted = () => device.get("chime", false);

/** A browser allows sound only after a touch or a key, and an iPhone withdraws that permission when it sleeps. */
function wakeAudio() {
  if (!wanted()) return;
  audio ??= new AudioContext();
  audio.resume();
}
for (const deed of ["pointerup", "keydown"]) addEventListener(deed, wakeAudio);

export function chime() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (!audio || !wanted()) return;
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const at = audio.currentTime + place * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 4 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 4 * NOTE_SECONDS);
  }
}

export function chimeSwitch() {
  const onchange = (/** @type {HTMLInputElement} */ box) => {
    device.set("chime", box.checked);
    wakeAudio();
    if (box.checked) chime();
  };
  const label = t("Play a sound when it is my turn", "自分の番になったら音を鳴らす");
  return h("label.switch.chime", {}, h("input", { type: "checkbox", checked: wanted(), onchange }), label);
}
