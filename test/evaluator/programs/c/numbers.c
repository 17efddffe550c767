#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum Peg { LEFT, MIDDLE = 4, RIGHT };

int narrow(int n) { return n == 1 ? 1 : 2 * narrow(n - 1) + 1; }

int main() {
    int n = 40;
    unsigned int u = 0;
    unsigned long long all = 0;
    short s = 32767;
    float f = 0.1f;
    s++;
    for (int i = 0; i < 64; i++) all = all * 2 + 1;
    printf("%d %d %u %llu %d %d\n", narrow(31), narrow(32), u - 1, all, s, -1 < u);
    printf("%d %d %ld %lld %d %d\n", -7 / 2, -7 % 3, 1L << n, LLONG_MAX, INT_MAX + INT_MIN, RIGHT);
    printf("%.0f %f %5.2lf %g %g %.8f\n", pow(2, n) - 1, sqrt(2), 0.125, 1048575.0, 0.5, f * 3);
    printf("%lld %d %.0f %.0f\n", (long long)pow(2, n + 20) - 1, abs(-n), floor(2.5), ceil(fabs(-5) / 2));
    printf("%05d|%+d|%*d|%c|%%|%d\n", -42, 7, 4, n, 'A' + 2, (n & 12) | (~n ^ 0x10) >> 1);
    do {
        switch (n % 3) {
        case 0: puts("zero"); break;
        case 1: puts("one");
        default: puts("other");
        }
    } while (n++ < 42);
    return EXIT_SUCCESS;
}
