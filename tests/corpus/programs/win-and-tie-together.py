# Bug: "if" in place of "elif", so a win on the ninth move is called a tie as well.
import itertools
answer = ""
while answer not in ("yes", "no"):
    answer = input("Do you want the instructions, yes or no? ")
if answer == "yes":
    print("Three in a row wins. A full board is a tie.")
spots = {(r, c): "-" for r in "123" for c in "123"}
players = itertools.cycle("XO")
player = next(players)
playing = True
print("- - -\n" * 3)
while playing:
    key = tuple(input(player + ", row and column: ").split())
    if spots.get(key) != "-":
        print("Bad spot")
        continue
    spots[key] = player
    for r in "123":
        print(*(spots[r, c] for c in "123"))
    own = [(int(r), int(c)) for r, c in spots if spots[r, c] == player]
    if any(a[0] + c[0] == 2 * b[0] and a[1] + c[1] == 2 * b[1] for a, b, c in itertools.combinations(own, 3)):
        print(player, "wins!")
        playing = False
    if "-" not in spots.values():
        print("It's a tie!")
        playing = False
    player = next(players)
