# Bug: "in" on a string also finds 12, which is then used as an index.
cells = list("123456789")
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def show():
    for at in (0, 3, 6):
        print(" | ".join(cells[at:at + 3]))


def choose(player):
    while True:
        typed = input(names[player] + ", choose a square: ")
        if typed and typed in "123456789" and cells[int(typed) - 1] not in "XO":
            return typed
        print("Not that one.")


names = "XO"
show()
for count in range(9):
    player = count % 2
    cells[int(choose(player)) - 1] = "XO"[player]
    show()
    if any(all(cells[int(at)] == "XO"[player] for at in line) for line in LINES):
        print(names[player], "wins!")
        break
else:
    print("It is a draw.")
