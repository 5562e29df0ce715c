class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])
        q = deque()
        for i in range(m):
            for j in range(n):
                if mat[i][j] == 0:
                    q.append((i, j))
                else:
                    mat[i][j] = -1
        steps = [0, 1, 0, -1, 0]
        while q:
            i, j = q.popleft()
            for k in range(4):
                a, b = i + steps[k], j + steps[k + 1]
                if 0 <= a < m and 0 <= b < n and mat[a][b] == -1:
                    mat[a][b] = mat[i][j] + 1
                    q.append((a, b))
        return mat
