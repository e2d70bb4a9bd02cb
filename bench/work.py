"""What a load generator is asked to do."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Work:
    rooms: int
    seconds: int
    warm_up: int = 1
    # Moves a second over all tables. None is flat out, and 0 is seated and idle.
    rate: int | None = None
    # The peers have none of these.
    game: str = "awele"
    players: int = 2
    spectators: int = 0
    bot: str | None = None
    # Once the tables are seated, for the word to begin.
    waits: bool = False

    def tiny(self) -> "Work":
        return replace(
            self,
            rooms=min(self.rooms, 5),
            seconds=1 if self.seconds < 10 else 4,
            warm_up=0,
            rate=self.rate and min(self.rate, 25),
            spectators=min(self.spectators, 10),
        )

    def flags(self) -> list[str]:
        flags = [f"--rooms={self.rooms}", f"--seconds={self.seconds}", f"--warm-up={self.warm_up}"]
        return flags if self.rate is None else [*flags, f"--rate={self.rate}"]

    def our_flags(self) -> list[str]:
        flags = [f"--game={self.game}", f"--players={self.players}"]
        flags.append(f"--spectators={self.spectators}")
        flags += ["--wait"] if self.waits else []
        return flags if self.bot is None else [*flags, f"--bot={self.bot}"]
