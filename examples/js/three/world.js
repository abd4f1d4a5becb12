// The game, which knows nothing of tacmap: a valley with a few places, three scouts and a crowd of raiders.
import * as THREE from "three";

export const halfSize = 256;
const raiderCount = 600;

function paintGround() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#5d8246";
  pen.fillRect(0, 0, 512, 512);
  pen.fillStyle = "#4b7040";
  for (let i = 0; i < 90; i++) {
    pen.beginPath();
    pen.arc((i * 197) % 512, (i * i * 31) % 512, 10 + (i % 5) * 6, 0, 2 * Math.PI);
    pen.fill();
  }
  for (const [style, width, path] of [["#4b86b4", 20, "M0 120C200 60 150 420 512 440"],
    ["#b9a577", 7, "M86 416L256 276L326 196L426 86M326 196L216 166L96 76"]]) {
    Object.assign(pen, { strokeStyle: style, lineWidth: width, lineJoin: "round" });
    pen.stroke(new Path2D(path));
  }
  return canvas;
}

export class World {
  scene = new THREE.Scene();
  /** North is at the top of it. */
  groundPicture = paintGround();
  places = [
    { name: "Camp", icon: "tent", color: [90, 200, 255], top: new THREE.Vector3(0, 12, 20) },
    { name: "Mill", icon: "house", color: [255, 215, 80], top: new THREE.Vector3(70, 18, -60) },
    { name: "Watchtower", icon: "tower", color: [255, 150, 220], top: new THREE.Vector3(-40, 28, -90) },
    { name: "Keep", icon: "tower", color: [255, 140, 60], top: new THREE.Vector3(170, 30, -170) },
    { name: "Farm", icon: "house", color: [170, 255, 140], top: new THREE.Vector3(-170, 12, 160) },
  ];
  /** x, y and z of each. */
  scouts = new Float32Array(3 * 3);
  raiders = { count: raiderCount, x: new Float32Array(raiderCount), z: new Float32Array(raiderCount) };

  constructor() {
    const map = new THREE.CanvasTexture(this.groundPicture);
    map.colorSpace = THREE.SRGBColorSpace;
    this.addSheet(new THREE.MeshBasicMaterial({ map }));
    this.scene.background = new THREE.Color("#10141c");
    this.scene.add(new THREE.HemisphereLight("white", "#303830", 2.5));
    for (const { top } of this.places) {
      const building = this.addFigures(new THREE.CylinderGeometry(4, 8, top.y, 6), "#cfc8b8", 1);
      building.position.set(top.x, top.y / 2, top.z);
    }
    this.scoutFigures = this.addFigures(new THREE.ConeGeometry(3, 10, 6), "#5ac8ff", 3);
    this.raiderFigures = this.addFigures(new THREE.BoxGeometry(2, 4, 2), "#e04838", raiderCount);
  }

  /** A flat sheet over the whole ground. */
  addSheet(material) {
    const sheet = new THREE.Mesh(new THREE.PlaneGeometry(2 * halfSize, 2 * halfSize).rotateX(-Math.PI / 2), material);
    this.scene.add(sheet);
    return sheet;
  }

  addFigures(geometry, color, count) {
    const figures = new THREE.InstancedMesh(geometry, new THREE.MeshLambertMaterial({ color }), count);
    figures.frustumCulled = false;
    this.scene.add(figures);
    return figures;
  }

  moveTo(seconds) {
    for (let i = 0; i < 3; i++) {
      const angle = 2.1 * i + seconds * 0.1;
      this.scouts.set([(40 + 60 * i) * Math.sin(angle), 5, (40 + 60 * i) * Math.cos(angle)], 3 * i);
    }
    for (let i = 0; i < raiderCount; i++) {
      const angle = 2.4 * i + (seconds * (i % 2 ? 4 : -4)) / (40 + i / 3);
      this.raiders.x[i] = (40 + i / 3) * Math.sin(angle);
      this.raiders.z[i] = (40 + i / 3) * Math.cos(angle);
    }
  }

  /** Puts each figure in its place. `isSeen(i)` says whether a raider shows. */
  pose(isSeen) {
    const { x, z } = this.raiders;
    const matrix = new THREE.Matrix4();
    this.raiderFigures.count = 0;
    for (let i = 0; i < raiderCount; i++) {
      if (isSeen(i)) this.raiderFigures.setMatrixAt(this.raiderFigures.count++, matrix.setPosition(x[i], 2, z[i]));
    }
    for (let i = 0; i < 3; i++) {
      this.scoutFigures.setMatrixAt(i, matrix.setPosition(...this.scouts.subarray(3 * i, 3 * i + 3)));
    }
    this.raiderFigures.instanceMatrix.needsUpdate = true;
    this.scoutFigures.instanceMatrix.needsUpdate = true;
  }
}
