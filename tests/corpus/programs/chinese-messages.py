# Heuristic: results in a script without spaces, and marks that are not letters.
qipan = ["＋"] * 9
xian = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def zou(bu):
    for i in range(3):
        print(*qipan[i * 3:i * 3 + 3])
    for a, b, c in xian:
        if qipan[a] == qipan[b] == qipan[c] != "＋":
            return qipan[a] + " 获胜！"
    if bu == 9:
        return "平局！"
    zi = "●○"[bu % 2]
    try:
        wei = [i + 1 for i in range(9)].index(int(input(zi + " 请输入位置：")))
    except ValueError:
        wei = None
    if wei is None or qipan[wei] != "＋":
        print("输入错误")
        return zou(bu)
    qipan[wei] = zi
    return zou(bu + 1)

print(zou(0))
