# verdict: wrong-answer
# mistakes: no-self-collision
#
# The apples are kept as lists and looked up as tuples, so none is ever eaten.
N = int(input())
apple = [list(map(int, input().split())) for _ in range(int(input()))]
info = [input().split() for _ in range(int(input()))]
right_of = {"E": "S", "S": "W", "W": "N", "N": "E"}
left_of = {after: before for before, after in right_of.items()}
bam, look, cnt = [(1, 1)], "E", 0
while True:
    cnt += 1
    y, x = bam[-1]
    nxt = {"E": (y, x + 1), "S": (y + 1, x), "W": (y, x - 1), "N": (y - 1, x)}[look]
    if 0 in nxt or N + 1 in nxt or nxt in bam:
        print(cnt)
        exit()
    if nxt in apple:
        apple.remove(nxt)
        bam = bam + [nxt]
    else:
        bam = bam[1:] + [nxt]
    if info and int(info[0][0]) == cnt:
        look = (left_of if info.pop(0)[1] == "L" else right_of)[look]
