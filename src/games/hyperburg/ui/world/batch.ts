import {
  type Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LineSegments,
  type Material,
  Mesh,
} from 'three';
import type { Cell } from '../../rules/space.ts';
import { KINDS, type Kind } from '../../rules/terms.ts';
import type { Figure } from '../art/figure.ts';
import type { Shape } from '../art/solids.ts';

/** How one figure is shown. */
export interface Look {
  /** For the filter by terrain. */
  kind?: Kind;
  dye?: Color;
  /** Never dimmed, hazed or faded. */
  lit?: boolean;
  complete?: boolean;
  /** The share of its tile's faces that other tiles cover, and so shade. */
  enclosed?: number;
  /** At most. */
  opacity?: number;
}

export const kindBit = (kind?: Kind): number => (kind ? 1 << KINDS.indexOf(kind) : 0);

/** The numbers kept for each figure, as the material names them: how many, and from where. */
const LAYOUT = { place: [16, 0], cell: [4, 16], dye: [4, 20], mood: [4, 24] } as const;
const STRIDE = 28;
const FIRST_CAPACITY = 64;

/** A figure that is being drawn. */
export interface Drawn {
  readonly pool: Pool;
  slot: number;
}

/** All the figures of one shape, packed together: one draw call. */
class Pool {
  readonly object: Mesh | LineSegments;
  readonly #shape: Shape;
  readonly #drawn: Drawn[] = [];
  #geometry = new InstancedBufferGeometry();
  #buffer = new InstancedInterleavedBuffer(new Float32Array(), STRIDE);

  constructor(shape: Shape, material: Material) {
    this.#shape = shape;
    this.object = new (shape.userData.lines ? LineSegments : Mesh)(this.#geometry, material);
    this.object.frustumCulled = false;
  }

  add({ matrix }: Figure, cell: Cell, look: Look): Drawn {
    const { kind, dye, lit, complete, enclosed = 0, opacity = 1 } = look;
    const drawn = { pool: this, slot: this.#drawn.length };
    if (drawn.slot === this.#buffer.count) this.#grow();
    this.#drawn.push(drawn);
    const [{ array }, start] = [this.#buffer, drawn.slot * STRIDE];
    const colour = dye ? [dye.r, dye.g, dye.b, 1] : [0, 0, 0, 0];
    const mood = [lit ? 1 : 0, complete ? 1 : 0, enclosed, opacity];
    array.set(matrix.elements, start);
    array.set([...cell, kindBit(kind), ...colour, ...mood], start + LAYOUT.cell[1]);
    this.#changed(drawn.slot);
    return drawn;
  }

  /** The last figure takes its slot. */
  remove({ slot }: Drawn): void {
    const last = this.#drawn.pop();
    if (last && last.slot !== slot) {
      this.#buffer.copyAt(slot, this.#buffer, last.slot);
      last.slot = slot;
      this.#drawn[slot] = last;
    }
    this.#changed(slot);
  }

  dispose(): void {
    this.#geometry.dispose();
  }

  /** Only the slots that changed go to the graphics card, as one run. */
  #changed(slot: number): void {
    const [run = { start: slot * STRIDE, count: STRIDE }] = this.#buffer.updateRanges;
    const start = Math.min(run.start, slot * STRIDE);
    const end = Math.max(run.start + run.count, (slot + 1) * STRIDE);
    this.#buffer.updateRanges[0] = { start, count: end - start };
    this.#buffer.needsUpdate = true;
    this.#geometry.instanceCount = this.#drawn.length;
    this.object.visible = this.#drawn.length > 0;
  }

  #grow(): void {
    const numbers = new Float32Array(Math.max(FIRST_CAPACITY, 2 * this.#buffer.count) * STRIDE);
    numbers.set(this.#buffer.array);
    this.dispose();
    this.#buffer = new InstancedInterleavedBuffer(numbers, STRIDE).setUsage(DynamicDrawUsage);
    this.#geometry = new InstancedBufferGeometry();
    for (const [name, attribute] of Object.entries(this.#shape.attributes)) {
      this.#geometry.setAttribute(name, attribute.clone());
    }
    for (const [name, [size, offset]] of Object.entries(LAYOUT)) {
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
    }
    this.object.geometry = this.#geometry;
  }
}

/** Any number of figures, in as many draw calls as they have shapes. */
export class Batch extends Group {
  readonly #material: Material;
  readonly #pools = new Map<Shape, Pool>();

  constructor(material: Material) {
    super();
    this.#material = material;
  }

  draw(figure: Figure, cell: Cell, look: Look): Drawn {
    let pool = this.#pools.get(figure.shape);
    if (!pool) {
      pool = new Pool(figure.shape, this.#material);
      this.#pools.set(figure.shape, pool);
      this.add(pool.object);
    }
    return pool.add(figure, cell, look);
  }

  erase(figures: readonly Drawn[]): void {
    for (const drawn of figures) drawn.pool.remove(drawn);
  }

  override dispose(): void {
    for (const pool of this.#pools.values()) pool.dispose();
  }
}
