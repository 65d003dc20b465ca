# Heuristic: cells numbered like a keypad. Bug: a letter ends in a traceback.
board = {n: " " for n in range(1, 10)}

def show():
    for n in (7, 4, 1):
        print(board[n] + "|" + board[n + 1] + "|" + board[n + 2])
        if n > 1:
            print("-+-+-")

show()
for turn in "XOXOXOXOX":
    key = int(input("It's your turn, " + turn + ". Move to which place? "))
    while board.get(key) != " ":
        key = int(input("Not available. Move to which place? "))
    board[key] = turn
    show()
    if any(all(board[int(d)] == turn for d in w) for w in "123 456 789 147 258 369 159 357".split()):
        print("****", turn, "won. ****")
        break
else:
    print("It's a Tie!!")
