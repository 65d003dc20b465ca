# Bug: it never ends a tied game. A win is one word that names nobody.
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


names = "XO"
show()
for count in range(99):
    player = count % 2
    cells[int(choose(player)) - 1] = "XO"[player]
    show()
    if any(all(cells[int(at)] == "XO"[player] for at in line) for line in LINES):
        print("TRIS")
        break
