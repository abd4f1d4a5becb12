// Joins the world, the camera and the HUD. With ?paused in the address, the world stands still and draws on request.
import * as THREE from "three";
import { Hud } from "./hud.js";
import { World } from "./world.js";

const canvas = document.querySelector("canvas");
export const renderer = new THREE.WebGLRenderer({ canvas });
renderer.autoClear = false;
export const world = new World();
export const hud = new Hud(renderer, world);
export const camera = new THREE.PerspectiveCamera(45, 1, 5, 2000);
export const target = new THREE.Vector3(0, 0, -20);
let turn = 0;

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

export function frame(now) {
  world.moveTo(now / 1000);
  world.pose(hud.updateFog());
  camera.position.setFromSphericalCoords(210, 0.75, turn).add(target);
  camera.lookAt(target);
  renderer.render(world.scene, camera);
  hud.draw(camera, now);
}

for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  canvas.addEventListener(type, (event) => {
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    const request = hud.cameraRequest(event);
    if (request) target.copy(request);
  });
}
canvas.addEventListener("wheel", (event) => (turn += event.deltaY / 400), { passive: true });
addEventListener("resize", resize);
resize();
if (location.search !== "?paused") renderer.setAnimationLoop(frame);
