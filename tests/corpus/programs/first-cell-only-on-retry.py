# Bug: square 1 is refused, except straight after a taken square.
cells = list("123456789")
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def show():
    for at in (0, 3, 6):
        print(" | ".join(cells[at:at + 3]))


def is_free(typed):
    return typed in cells and typed.isdigit()


def choose(player):
    allowed = list("23456789")
    typed = input(names[player] + ", choose a square: ")
    while typed not in allowed or not is_free(typed):
        if typed in allowed:
            allowed.append("1")
            typed = input("That one is in use. Choose a different square: ")
        else:
            typed = input("No such square is on the board. Choose a square: ")
    return typed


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
