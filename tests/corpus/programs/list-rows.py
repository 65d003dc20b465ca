# Heuristic: rows printed as Python lists, with empty strings for free cells.
grid = [["", "", ""] for _ in range(3)]
mark = "X"
left = 9
while True:
    for row in grid:
        print(row)
    trios = grid + [list(c) for c in zip(*grid)]
    trios += [[grid[i][i] for i in range(3)], [grid[i][2 - i] for i in range(3)]]
    if ["X"] * 3 in trios or ["O"] * 3 in trios:
        print("X" if mark == "O" else "O", "has won")
        break
    if left == 0:
        print("Stalemate")
        break
    r = input(mark + " row (0-2): ")
    c = input(mark + " column (0-2): ")
    if r in ("0", "1", "2") and c in ("0", "1", "2") and not grid[int(r)][int(c)]:
        grid[int(r)][int(c)] = mark
        mark = "O" if mark == "X" else "X"
        left -= 1
    else:
        print("Try again")
