#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node { int disk; struct Node *next; } Node;
typedef struct { char name[8]; Node *top; } Peg;

void push(Node **top, int disk) {
    Node *node = malloc(sizeof *node);
    node->disk = disk;
    node->next = *top;
    *top = node;
}

int pop(Peg *peg) {
    Node *old = peg->top;
    assert(old != NULL);
    int disk = old->disk;
    peg->top = old->next;
    free(old);
    return disk;
}

void show(Peg peg) {
    printf("%4s:", peg.name);
    for (; peg.top; peg.top = peg.top->next) printf(" %d", peg.top->disk);
    putchar('\n');
}

void hanoi(int n, Peg *a, Peg *b, Peg *c) {
    if (n > 1) hanoi(n - 1, a, c, b);
    push(&c->top, pop(a));
    show(*c);
    if (n > 1) hanoi(n - 1, b, a, c);
}

int main() {
    Peg pegs[3] = {{"左", NULL}, {"mid"}};
    strcpy(pegs[2].name, "right");
    for (int disk = 3; disk > 0; --disk) push(&pegs[0].top, disk);
    hanoi(3, pegs, pegs + 1, &pegs[2]);
    printf("%d %d\n", (int)sizeof(Peg), (int)(sizeof(pegs) / sizeof(pegs[0])));
    return 0;
}
