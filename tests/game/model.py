"""A second, deliberately plain reading of the rules, for the engine to be compared with.

It works on the lists of codes that `to_dict()` gives, and imports nothing from the engine.
"""


def number(code):
    """The number that a face-up number card shows, or else 0."""
    return int(code[1:]) if code[0] in "RYGB" else 0


class Model:
    def __init__(self, state, house=None):
        house = house or {}
        self.mode, self.to_move, self.tableaux = state["mode"], state["to_move"], state["tableaux"]
        self.draw, self.discard = state["draw"], state["discard"]
        self.hand, self.aside, self.winner = state["hand"], state["aside"], state["winner"]
        self.lifted_from, self.taken = None, False
        self.called, self.ending = state["called"], house.get("ending", "first")
        self.lucky = house.get("lucky", [0] * len(self.tableaux))
        self.turn_of, self.this_turn, self.had_last_turn = self.to_move, [], set()

    @property
    def mine(self):
        return self.tableaux[self.to_move]

    def is_complete(self, seat):
        row = self.tableaux[seat]
        colours = {code[0] for code in row if number(code)}
        filled = all(code == "compost" or number(code) == n for n, code in enumerate(row, 1))
        return filled and (self.mode != "advanced" or len(colours) <= 1)

    def fits(self, code):
        if not 1 <= number(code) <= len(self.mine):
            return False
        there = self.mine[number(code) - 1]
        return there != code if self.mode == "advanced" else number(there) != number(code)

    def legal(self):
        if self.winner is not None:
            return set()
        if self.is_complete(self.to_move):
            return {"call"}
        if self.hand is None:
            return {"draw", "take"} if self.discard and self.fits(self.discard[0]) else {"draw"}
        uses = set(self.uses()) - {f"place {self.lifted_from}"}
        return uses if self.taken else uses | {"discard"}

    def uses(self):
        slots = range(1, len(self.mine) + 1)
        theirs = [
            f"{seat} {slot + 1}"
            for seat, row in enumerate(self.tableaux)
            for slot in range(len(row))
            if seat != self.to_move and seat not in self.called
        ]
        match self.hand:
            case "compost":
                return [f"place {slot}" for slot in slots if self.mine[slot - 1] != "compost"]
            case "recycle":
                return [f"recycle {slot} {target}" for slot in slots for target in theirs]
            case "dumpster":
                depths = [depth + 1 for depth, code in enumerate(self.discard[:5]) if number(code)]
                return [f"dumpster {depth} {slot}" for depth in depths for slot in slots]
            case "landfill":
                return [f"landfill {target}" for target in theirs]
            case "incinerator":
                return ["incinerate"]
        return [f"place {number(self.hand)}"] if self.fits(self.hand) else []

    def play(self, move, reshuffled):
        """`reshuffled` is the order to use if the move needs a reshuffle."""
        mine = self.mine
        verb, *numbers = move.split()
        self.this_turn.append(verb)
        match verb, *map(int, numbers):
            case ["draw"]:
                self.hand = self.top_card(reshuffled)
            case ["take"]:
                self.hand, self.taken = self.discard.pop(0), True
            case ["place", slot]:
                lifted, mine[slot - 1] = mine[slot - 1], self.hand
                self.hand, self.taken = lifted.lstrip("?"), False
                self.lifted_from = None if lifted.startswith("?") else slot
                if self.is_complete(self.to_move):
                    self.end_turn()
            case ["recycle", slot, seat, their_slot]:
                theirs = self.tableaux[seat]
                mine[slot - 1], theirs[their_slot - 1] = theirs[their_slot - 1], mine[slot - 1]
                home = number(mine[slot - 1])
                if 1 <= home <= len(mine) and mine[home - 1] == "compost":
                    mine[home - 1], mine[slot - 1] = mine[slot - 1], "compost"
            case ["dumpster", depth, slot]:
                given = mine[slot - 1].lstrip("?")
                mine[slot - 1], self.discard[depth - 1] = self.discard[depth - 1], given
            case ["landfill", seat, slot]:
                refill = self.top_card(reshuffled)
                self.discard.insert(0, self.tableaux[seat][slot - 1].lstrip("?"))
                self.tableaux[seat][slot - 1] = f"?{refill}"
            case ["incinerate"]:
                self.hand, self.aside = None, self.aside + 1
            case ["call"]:
                self.called.append(self.to_move)
                self.pass_on(burns=False)
            case ["discard"] if self.is_lucky():
                self.discard.insert(0, self.hand)
                self.hand = None
            case ["discard"]:
                self.end_turn()
        if verb in ("recycle", "dumpster", "landfill"):
            self.end_turn()

    def is_lucky(self):
        idle = not {"place", "incinerate"} & set(self.this_turn)
        return idle and self.this_turn.count("discard") <= self.lucky[self.to_move]

    def top_card(self, reshuffled):
        if not self.draw:
            assert sorted(reshuffled) == sorted(self.discard)
            self.draw, self.discard = list(reshuffled), []
        return self.draw.pop(0)

    def end_turn(self):
        burns = self.aside > 0
        self.discard[:0] = ["incinerator"] * self.aside + [self.hand]
        self.hand, self.lifted_from, self.aside = None, None, 0
        if self.called and self.ending == "last-chance":
            self.had_last_turn.add(self.turn_of)
            burns = False
        self.pass_on(burns)

    def pass_on(self, burns):
        seats = len(self.tableaux)
        after = [(self.turn_of + step + 1) % seats for step in range(seats)]
        playing = [seat for seat in after if seat not in self.called]
        to_call = [seat for seat in playing if self.is_complete(seat)]
        waiting = [seat for seat in playing if seat not in self.had_last_turn]
        if (self.called and self.ending == "first") or not (to_call or waiting):
            self.winner = self.to_move = self.called[0]
        elif to_call:
            self.to_move = self.turn_of if self.turn_of in to_call else to_call[0]
        else:
            self.to_move = self.turn_of = waiting[burns % len(waiting)]
            self.this_turn = []
