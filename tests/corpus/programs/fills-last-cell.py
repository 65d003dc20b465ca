# Heuristic: the last free cell is filled without asking. Cells count from 0.
cells = list("012345678")
WAYS = [slice(0, 3), slice(3, 6), slice(6, 9), slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3), slice(0, 9, 4), slice(2, 7, 2)]
result = None
print("{} {} {}\n{} {} {}\n{} {} {}".format(*cells))
while not result:
    free = [c for c in cells if c.isdigit()]
    who = "X" if len(free) % 2 else "O"
    pick = free[0] if len(free) == 1 else input(f"{who} picks a cell: ")
    if pick not in free:
        print("Pick a free one")
        continue
    cells[int(pick)] = who
    print("\n{} {} {}\n{} {} {}\n{} {} {}".format(*cells))
    if any(cells[w] == [who] * 3 for w in WAYS):
        result = who + " is the champion"
    elif len(free) == 1:
        result = "A draw"
print(result)
