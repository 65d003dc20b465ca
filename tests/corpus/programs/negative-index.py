# Bug: 0 and negative numbers wrap around the list. The game starts on a quoted word.
while input("Type 'go' when ready: ") != "go":
    pass
b = [" "] * 9
p = "O"
while True:
    print(" | ".join(b[:3]), " | ".join(b[3:6]), " | ".join(b[6:]), sep="\n---------\n")
    if [p, p, p] in (b[:3], b[3:6], b[6:], b[::3], b[1::3], b[2::3], b[::4], b[2:8:2]):
        print("Player", p, "wins")
        break
    if " " not in b:
        print("Tie")
        break
    p = "X" if p == "O" else "O"
    while True:
        try:
            i = int(input(f"Player {p} move: ")) - 1
            if b[i] == " ":
                b[i] = p
                break
            print("Taken")
        except (ValueError, IndexError):
            print("Enter 1 to 9")
