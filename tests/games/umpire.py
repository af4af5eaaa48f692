"""Sets up situations from either seat, and hands made-up outcomes to the real referee."""

import msgspec
from msgspec.structs import replace

from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.cue.commands import NO_CALL, Choose, Strike
from tablebreak.games.cue.outcome import Outcome

CUE = 0


class Umpire:
    """`a` is the seat that starts at the table, and `b` the other. Scores read a, then b."""

    def __init__(self, name, seat):
        self.game, self.a, self.b = GAMES[name], seat, 1 - seat
        self.rack()

    def rack(self, seed=0, **options):
        state = self.game.start(setup_of(self.game.name, ("human", "human"), seed, **options))
        self.state = replace(state, player=self.a, breaker=self.a)

    def set(self, scores=None, **fields):
        if scores:
            fields["scores"] = scores[:: 1 - 2 * self.a]
        self.state = replace(self.state, **fields)

    def moved(self, places):
        return tuple(places.get(ball, at) for ball, at in enumerate(self.state.balls))

    def move(self, places):
        self.set(balls=self.moved(places))

    def remove(self, *balls):
        self.move(dict.fromkeys(balls))

    def shoot(self, hit, *potted, call=NO_CALL, leaves=None, **seen):
        """Every ball drops in pocket 0. `leaves` says where others stop, if they move."""
        strike = Strike((1.0, 0.0), 1.0, call=call)
        self.game.check(self.state, strike)
        outcome = Outcome(hit, potted, (0,) * len(potted), **seen)
        balls = self.moved(dict.fromkeys(potted) | (leaves or {}))
        return self._becomes(self.game.referee(self.state, strike, outcome, balls)).last

    def play(self, command):
        return self._becomes(self.game.apply(self.state, command)).last

    def choose(self, option):
        self.play(Choose(option))

    def _becomes(self, state):
        assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
        self.state = state
        return state

    @property
    def scores(self):
        return self.state.scores[self.a], self.state.scores[self.b]

    @property
    def player(self):
        return self.game.status(self.state).player

    @property
    def winner(self):
        return self.game.status(self.state).winner

    @property
    def options(self):
        due = self.game.due(self.state)
        return due.choice.options if due and due.choice else ()

    @property
    def offers(self):
        return self.game.due(self.state).offers


def setup_of(name, seats, seed=0, **options):
    """With those of `options` that the game has."""
    kind = GAMES[name].options_type
    own = {key: value for key, value in options.items() if key in kind.__struct_fields__}
    return Setup(name, seats, seed, kind(**own))
