#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long long memo[40];

long long fib(int n) {
    if (memo[n] != -1) return memo[n];
    return memo[n] = n < 2 ? n : fib(n - 1) + fib(n - 2);
}

void backwards(const char *rest) {
    if (*rest == '\0') return;
    backwards(rest + 1);
    if (isalnum(*rest)) putchar(isdigit(*rest) ? *rest : isalpha(*rest) ? toupper(*rest) : 63);
}

int main() {
    char word[20];
    memset(memo, -1, sizeof(memo));
    snprintf(word, sizeof word, "%lld", fib(30) + atoll("12"));
    strcat(word, "-ab");
    backwards(word);
    backwards("x y");
    printf(" %c %.1f %.1f\n", tolower('Q'), log2(8), round(2.5));
    return 0;
}
