import type { Board } from '../../rules/geometry.ts';
import { moveInto, play } from './board.ts';
import { findWay, type Placing } from './find-way.ts';
import type { Line } from './progress.ts';
import type { Aim, Step } from './step.ts';

/** Within so many cells of the line's end, a search follows both tiles. Further out that would take too long. */
const CORNER_SIDE = 5;
/** One way of parking is easier to learn than two, so the other is taken only where it saves more moves than this. */
const HABIT = 3;

/** The leader is parked in the follower's home, and the follower comes next to it, off the line. */
interface Parking {
  leader: number;
  follower: number;
}

/** The steps for a line's last two tiles, which cannot go in one after the other. */
export class LastTwo {
  private readonly usual: Parking;
  private readonly other: Parking;

  constructor(
    private readonly line: Line,
    private readonly isFree: (cell: number) => boolean,
  ) {
    const [inner, last] = line.tiles.slice(-2);
    this.usual = { leader: inner, follower: last };
    this.other = { leader: last, follower: inner };
  }

  nextStep(board: Board): Step {
    const parkings = [this.usual, this.other];
    const turning = parkings.find((parking) => this.isReadyToTurn(board, parking));
    if (turning) return this.turn(board, turning);
    const parked = parkings.find((parking) => this.isParked(parking)(...cellsOf(board, parking)));
    if (parked) return this.join(board, parked);
    const [gap, leader] = cellsOf(board, this.usual);
    return this.isNear(board, gap) && this.isNear(board, leader) ? this.park(board) : this.fetch(board);
  }

  /** Over the cells of the gap, the leader and the follower. The leader's home is a dead end, which must not hold the follower. */
  private isParked({ leader, follower }: Parking): Placing {
    const deadEnd = leader - 1;
    return (gap, leaderCell, followerCell) =>
      leaderCell === follower - 1 &&
      followerCell !== deadEnd &&
      !(gap === deadEnd && followerCell === deadEnd + this.line.inwards);
  }

  private isReadyToTurn(board: Board, parking: Parking): boolean {
    const [gap, leaderCell, followerCell] = cellsOf(board, parking);
    const spot = parking.follower - 1;
    const isHalfTurned = gap === spot && leaderCell === parking.leader - 1;
    return followerCell === spot + this.line.inwards && (leaderCell === spot || isHalfTurned);
  }

  private isNear({ width }: Board, cell: number): boolean {
    const end = this.usual.follower - 1;
    const [across, down] = [(cell % width) - (end % width), Math.floor(cell / width) - Math.floor(end / width)];
    return Math.max(Math.abs(across), Math.abs(down)) < CORNER_SIDE;
  }

  private step(aim: Aim, tile: number, moves: string): Step {
    const { leader, follower } = this.usual;
    return { aim, line: this.line.kind, tiles: [tile], partner: tile === leader ? follower : leader, moves };
  }

  private turn(board: Board, parking: Parking): Step {
    const [, leaderCell, followerCell] = cellsOf(board, parking);
    const [home, spot] = [parking.leader - 1, parking.follower - 1];
    const isOpen = (cell: number): boolean => this.isFree(cell) && cell !== spot && cell !== followerCell;
    const leaderIn =
      leaderCell === home
        ? ''
        : findWay(board, { tiles: [parking.leader], isOpen, isGoal: (gap) => gap === home }) + moveInto(home, spot);
    const moves = leaderIn + moveInto(spot, followerCell);
    return { aim: 'turn', line: this.line.kind, tiles: this.line.tiles.slice(-2), moves };
  }

  private join(board: Board, { follower }: Parking): Step {
    const spot = follower - 1;
    const moves = findWay(board, {
      tiles: [follower],
      isOpen: (cell) => this.isFree(cell) && cell !== spot,
      isGoal: (_, cell) => cell === spot + this.line.inwards,
    });
    return this.step('join', follower, moves as string);
  }

  /** Brings the usual leader and the gap near the corner, and goes on from there where the aim stays the same. */
  private fetch(board: Board): Step {
    const { leader, follower } = this.usual;
    const [gap, leaderCell, followerCell] = cellsOf(board, this.usual);
    if (gap === leader - 1 && followerCell === gap + this.line.inwards)
      return this.step('park', follower, moveInto(gap, followerCell));
    const moves = findWay(board, {
      tiles: [leader],
      isOpen: (cell) => this.isFree(cell) && cell !== leader - 1 && cell !== follower - 1,
      isGoal: (gapCell, cell) => this.isNear(board, gapCell) && this.isNear(board, cell),
    }) as string;
    const then = this.park(play(board, moves));
    const isOneAim = this.isNear(board, leaderCell) || (then.aim === 'park' && then.tiles[0] === leader);
    return isOneAim ? { ...then, moves: moves + then.moves } : this.step('near', leader, moves);
  }

  private park(board: Board): Step {
    const isOpen = (cell: number): boolean => this.isFree(cell) && this.isNear(board, cell);
    const tiles = [this.usual.leader, this.other.leader];
    const isParkedOther = this.isParked(this.other);
    const isOther: Placing = (gap, first, second) => isParkedOther(gap, second, first);
    const usualWay = findWay(board, { tiles, isOpen, isGoal: this.isParked(this.usual), isBarred: isOther });
    const otherWay = findWay(board, { tiles, isOpen, isGoal: isOther });
    const isUsual = usualWay !== undefined && usualWay.length <= (otherWay?.length ?? usualWay.length) + HABIT;
    const { leader, follower } = isUsual ? this.usual : this.other;
    const moves = (isUsual ? usualWay : otherWay) as string;

    // Where the follower makes parking a detour, getting it out is a step of its own.
    const direct = findWay(board, { tiles: [leader], isOpen, isGoal: (_, cell) => cell === follower - 1 }) as string;
    const freeing = moves.slice(0, play(board, moves).slid.lastIndexOf(follower) + 1);
    if (!freeing || moves.length <= direct.length + 2) return this.step('park', leader, moves);
    const isSwapped = board.tiles[leader - 1] === follower && board.tiles[follower - 1] === leader;
    return this.step(isSwapped ? 'swapped' : 'trapped', follower, freeing);
  }
}

const cellsOf = ({ tiles }: Board, { leader, follower }: Parking): [number, number, number] => [
  tiles.indexOf(0),
  tiles.indexOf(leader),
  tiles.indexOf(follower),
];
