# Correct. It asks how many will play, and one player then makes every move.
cells = list("123456789")
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def show():
    for at in (0, 3, 6):
        print(" | ".join(cells[at:at + 3]))


def is_free(typed):
    return typed in cells and typed.isdigit()


def choose(player):
    while True:
        typed = input(names[player] + ", choose a square: ")
        if is_free(typed):
            return typed
        print("Not that one.")


players = int(input("How many players? "))
names = "XO"
show()
for count in range(9):
    player = count % players
    cells[int(choose(player)) - 1] = "XO"[player]
    show()
    if any(all(cells[int(at)] == "XO"[player] for at in line) for line in LINES):
        print(names[player], "wins!")
        break
else:
    print("It is a draw.")
