#!/usr/bin/env python3
"""Plays the Awèlé engine against OpenSpiel's MCTS, with OpenSpiel as the referee.

Usage:
    pip install open_spiel
    scripts/awele-against-openspiel.py target/release/elewenjewe engine
"""

import argparse
import math
import subprocess

import pyspiel  # type: ignore[import-not-found]

CUPS = ("ABCDEF", "abcdef")


class Engine:
    """A program that speaks UCI."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.ask("uci", "uciok")

    def ask(self, request: str, answer: str) -> list[str]:
        print(request, file=self.process.stdin, flush=True)
        for line in self.process.stdout or ():
            if line.startswith(answer):
                return line.split()
        raise SystemExit(f"the engine stopped before it said {answer}")

    def close(self) -> None:
        self.process.communicate("quit\n")


def play(engine: Engine, limit: str, seat: int, simulations: int, seed: int) -> float:
    """The engine's points for one game in which it has this seat."""
    game = pyspiel.load_game("oware")
    mcts = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    engine.ask("ucinewgame\nisready", "readyok")
    state, moves = game.new_initial_state(), ""
    while not state.is_terminal():
        mover = state.current_player()
        if mover == seat:
            best = engine.ask(f"position startpos moves {moves}\ngo {limit}", "bestmove")[1]
            action = CUPS[mover].index(best)
        else:
            action = mcts.step(state)
        state.apply_action_with_legality_check(action)
        moves += CUPS[mover][action]
    return float(state.returns()[seat] + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--limit", default="movetime 100", help="what follows `go`")
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("command", nargs="+", help="the engine and its arguments")
    options = parser.parse_args()

    engine = Engine(options.command)
    points = [
        play(engine, options.limit, number % 2, options.simulations, seed=number + 1)
        for number in range(options.games)
    ]
    engine.close()

    score, prior = sum(points) / len(points), 1.96**2 / len(points)
    reach = math.sqrt(prior * (score * (1 - score) + prior / 4))
    low, high = ((score + prior / 2 + side) / (1 + prior) for side in (-reach, reach))
    won, drawn, lost = (points.count(result) for result in (1, 0.5, 0))
    print(f"{won} won, {drawn} drawn, {lost} lost: {score:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
