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
    putchar(*rest);
}

int main() {
    char word[20];
    memset(memo, -1, sizeof(memo));
    scanf("%s", &word);
    backwards(word);
    sprintf(word, "%lld", fib(30) + atoll("12"));
    strcat(word, "-ab");
    backwards(word);
    backwards("x y");
    return 0;
}
