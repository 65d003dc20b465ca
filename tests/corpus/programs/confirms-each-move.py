# Heuristic: a yes is wanted after every move. A win speaks of a draw.
class Game:
    def __init__(self):
        self.taken = {}

    def __str__(self):
        return "\n".join(" ".join(self.taken.get(k, "_") for k in row) for row in ("123", "456", "789"))

    def beaten_by(self, mark):
        mine = {k for k in self.taken if self.taken[k] == mark}
        return any(set(t) <= mine for t in ("123", "456", "789", "147", "258", "369", "159", "357"))

game = Game()
print(game)
while len(game.taken) < 9:
    mark = "XO"[len(game.taken) % 2]
    spot = input("Spot for " + mark + ": ")
    if spot not in list("123456789") or spot in game.taken:
        print("Not possible")
    elif input("Are you sure (y/n)? ") == "y":
        game.taken[spot] = mark
        print(game)
        if game.beaten_by(mark):
            print(mark, "wins and avoids a draw")
            break
else:
    print("It ends in a draw")
