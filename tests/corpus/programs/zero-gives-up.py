# Correct. The prompt offers 0.
board = [" "] * 9
ROWS = [range(0, 3), range(3, 6), range(6, 9)]
WAYS = ROWS + [range(0, 9, 3), range(1, 9, 3), range(2, 9, 3), range(0, 9, 4), range(2, 7, 2)]
KEYS = [str(number) for number in range(1, 10)]


def draw():
    for row in ROWS:
        print("[" + "][".join(board[at] for at in row) + "]")


def lines_of(mark):
    return [way for way in WAYS if all(board[at] == mark for at in way)]


def choose(mark):
    while True:
        key = input(mark + ", pick a cell from 1 to 9 (0 concedes): ")
        if key == "0":
            raise SystemExit
        if key in KEYS and board[KEYS.index(key)] == " ":
            return KEYS.index(key)
        print("Try another.")


marks = "XO"
draw()
for count in range(9):
    mark = marks[count % 2]
    board[choose(mark)] = mark
    draw()
    if lines_of(mark):
        print("Player", mark, "wins!")
        break
else:
    print("A tie!")
