import type { Game } from "./game";

export interface Camera {
  x: number;
  y: number;
  z: number;
  /** Degrees anticlockwise from east. */
  heading: number;
  /** Degrees below the horizon. */
  tilt: number;
}

/** Where the level is seen from, worked back from the transforms that the browser gives a surface and the lens. */
export function cameraOf(game: Game): Promise<Camera> {
  return game.root.evaluate((root) => {
    const styleOf = (name: string) => getComputedStyle(root.querySelector(name) ?? root);
    const { translate, rotate } = styleOf("doom-face");
    const axis = rotate
      .replace("none", "y 0deg")
      .replace(/-?[xy]/, (name) => (name === "x" ? "1 0 0" : "0 1 0"));
    const commas = (list: string) => list.replaceAll(" ", ",");
    const shift = `${translate} 0px 0px`.split(" ").slice(0, 3).join();
    const toWorld = new DOMMatrix(`translate3d(${shift}) rotate3d(${commas(axis)})`).inverse();
    const lens = styleOf("doom-camera");
    const [x, y, z] = `${lens.perspectiveOrigin} ${lens.perspective}`.split(" ").map(Number.parseFloat);
    const eye = toWorld.transformPoint({ x, y, z });
    const [right, ahead] = [{ x: 1, w: 0 }, { w: 1 }].map((inPicture) => {
      const flat = new DOMMatrix(lens.transform).inverse().transformPoint(inPicture);
      const ray = [flat.x - x * flat.w, flat.y - y * flat.w, -z * flat.w];
      return toWorld.transformPoint(new DOMPoint(...ray.map((part) => part / Math.hypot(...ray)), 0));
    });
    const degrees = 180 / Math.PI;
    const heading = (Math.atan2(-right.z, right.x) * degrees + 450) % 360;
    return { x: eye.x, y: -eye.z, z: -eye.y / 1.2, heading, tilt: Math.asin(Math.min(1, ahead.y)) * degrees };
  });
}

/** The camera, once it has stopped moving. */
export async function cameraAtRest(game: Game): Promise<Camera> {
  let before = "";
  for (;;) {
    await game.frames(3);
    const camera = await cameraOf(game);
    if (JSON.stringify(camera) === before) return camera;
    before = JSON.stringify(camera);
  }
}
