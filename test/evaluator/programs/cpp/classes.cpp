#include <iostream>
#include <map>
#include <stack>
#include <vector>
using namespace std;

class Tower {
    stack<int> disks;
    char name;

  public:
    static int moves;
    Tower(char name = '?') : name(name) {}
    ~Tower() {}
    void add(int disk) { this->disks.push(disk); }
    void moveTo(Tower &other);
    bool isEmpty() const { return disks.empty(); }
};
int Tower::moves = 0;

void Tower::moveTo(Tower &other) {
    cout << ++moves << ": " << disks.top() << name << other.name << endl;
    other.add(disks.top());
    disks.pop();
}

struct Label {
    int size, twice;
    Label(int given) : twice(2 * size), size(given) {}
};

struct Frame {
    int n;
    Tower *a, *b, *c;
};

int main() {
    Tower a('A'), b('B');
    Tower *c = new Tower('C');
    for (int disk = 3; disk >= 1; disk--) a.add(disk);
    Tower copy = a;
    vector<Frame> pending = {{3, &a, &b, c}};
    while (!pending.empty()) {
        Frame f = pending.back();
        pending.pop_back();
        if (f.n == 1) {
            f.a->moveTo(*f.c);
            continue;
        }
        pending.push_back({f.n - 1, f.b, f.a, f.c});
        pending.push_back(Frame{1, f.a, nullptr, f.c});
        pending.push_back({f.n - 1, f.a, f.c, f.b});
    }
    cout << Tower::moves << a.isEmpty() << copy.isEmpty() << endl;
    map<int, Label> labels;
    labels.insert({1, Label(2)});
    double half = 0.5;
    char peg = 'A';
    cout << labels.at(1).twice << (half > 0 ? peg : Tower::moves) << (half > 0 ? Tower::moves : half) / 2 << endl;
    delete c;
    return 0;
}
