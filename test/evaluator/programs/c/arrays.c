// input: 3 left\nX Y\nq
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int grid[3][4];

void fill(int rows[][4], int n, int *count) {
    for (int i = 0, j = n; i < n; i++, j--) rows[0][i] = j, (*count)++;
}

int main() {
    int n, count = 0, tops[3] = {0};
    char word[10], line[20], from, to;
    const char *names[] = {"A", "B"};
    scanf("%d%s", &n, word);
    getchar();
    scanf("%c %c", &from, &to);
    int heights[n];
    int *spare = (int *)calloc(n, sizeof(int)), *end = spare;
    memset(heights, 0, sizeof(heights));
    fill(grid, n, &count);
    *end++ = 5;
    sprintf(line, "%s-%c%c", names[1], from, to);
    printf("%d %d %d %d %d %d\n", grid[0][1], grid[2][3], count, tops[2], heights[2], spare[0] + spare[1]);
    printf("%s %d %d %d %d\n", line, (int)strlen(word), strcmp(word, "left") == 0, atoi("12"), (int)(end - spare));
    getchar();
    fputs(fgets(line, sizeof line, stdin), stdout);
    fprintf(stdout, "%d\n", n);
    fprintf(stderr, "done\n");
    fflush(stdout);
    exit(0);
}
