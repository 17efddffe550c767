// input: 2 3\nA left\nrest of it\n4
#include <cmath>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;
typedef long long ll;

void hanoi(int n, const string &a, string b, string c, ll &steps, int depth = 0);

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m;
    char peg;
    string word, line;
    ll steps = 0;
    cin >> n >> m >> peg >> word;
    cin.ignore();
    getline(cin, line);
    hanoi(n, word, "B", string(2, peg), steps);
    while (cin >> n) cout << pow(2, n * 10) - 1 << ' ' << (ll)(pow(2, n)) << " " << 1.5 << '\n';
    cout << fixed << setprecision(0) << pow(2, 40) << left << setw(4) << m << right << flush << endl;
    cout << line + '!' + to_string(steps) << line.size() << line[0] << line.at(1) << line.empty() << std::endl;
    cout << (word == "left") << cin.fail() << cin.get() << stoi(string("7")) << word.c_str() << endl;
    return 0;
}

void hanoi(int n, const string &a, string b, string c, ll &steps, int depth) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b, steps, depth + 1);
    cout << setfill('0') << setw(3) << ++steps << string(depth, ' ') << a << "->" << c << endl;
    hanoi(n - 1, b, a, c, steps, depth + 1);
}
