#include <stdio.h>
#define FIRST 'A'
#define COUNT long long

void hanoi(int, char, char, char);
COUNT total;

int main(void) {
    int n;
    printf("盘子数：");
    while (scanf("%d", &n) != EOF) hanoi(n, FIRST, FIRST + 1, 'C');
    printf("%lld\n", total);
    return 0;
}

void hanoi(int n, char a, char b, char c) {
    static int step = 1;
    if (n <= 0) return;
    hanoi(n - 1, a, c, b);
    printf("%2d: %-3d%c -> %c\n", step++, n, a, c);
    total += 1;
    hanoi(n - 1, b, a, c);
}
