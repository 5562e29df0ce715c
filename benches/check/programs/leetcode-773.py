class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        start = "".join(str(tile) for row in board for tile in row)
        q = deque([(start, 0)])
        seen = {start}
        while q:
            state, moves = q.popleft()
            if state == "123450":
                return moves
            blank = state.index("0")
            r, c = divmod(blank, 3)
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < 2 and 0 <= nc < 3:
                    tiles = list(state)
                    tiles[blank] = tiles[nr * 3 + nc]
                    tiles[nr * 3 + nc] = "0"
                    after = "".join(tiles)
                    if after not in seen:
                        seen.add(after)
                        q.append((after, moves + 1))
        return -1
