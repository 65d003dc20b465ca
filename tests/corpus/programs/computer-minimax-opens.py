# The rules are right, and the computer opens and never loses. A letter crashes it.
import functools
import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def won(board, mark):
    return any(board[a] == board[b] == board[c] == mark for a, b, c in LINES)


def put(board, at, mark):
    return board[:at] + mark + board[at + 1:]


@functools.cache
def worth(board, mark):
    if won(board, mark):
        return 1
    rival = "X" if mark == "O" else "O"
    return -max((worth(put(board, at, rival), rival) for at in range(9) if board[at] == "-"), default=0)


board = put("-" * 9, random.choice([0, 2, 4, 6, 8]), "O")
while True:
    for top in (0, 3, 6):
        print(" ".join(board[top:top + 3]))
    if won(board, "O") or "-" not in board:
        print("I win!" if won(board, "O") else "Nobody wins.")
        break
    at = -1
    while at not in range(9) or board[at] != "-":
        at = int(input("Position (1-9): ")) - 1
    board = put(board, at, "X")
    free = [at for at in range(9) if board[at] == "-"]
    board = put(board, max(free, key=lambda at: worth(put(board, at, "O"), "O")), "O")
