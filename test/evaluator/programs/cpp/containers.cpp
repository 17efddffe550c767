#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

void show(vector<int> disks) {
    for (auto &disk : disks) cout << disk++ << ' ';
    cout << endl;
}
void show(int disk) { cout << "disk " << disk << endl; }

int main() {
    int n = 3;
    vector<int> a(n), b(2, 7), c{3, 1, 2};
    vector<vector<int>> pegs(3, vector<int>(1));
    for (int &disk : a) disk = n--;
    a.reserve(9);
    a.insert(a.begin(), 9);
    a.erase(a.end() - 2);
    b.resize(3);
    sort(c.begin(), c.end());
    reverse(c.begin(), c.end());
    swap(a, b);
    pegs[1] = c;
    pegs[1].emplace_back(max(a.front(), min(4, b.at(0))));
    c.clear();
    for (size_t i = 0; i < pegs.size(); ++i) show(pegs[i]);
    for (vector<int>::iterator it = b.begin(); it != b.end(); it++) show(*it);
    deque<char> line;
    line.push_front('x');
    line.push_front('y');
    line.pop_front();
    queue<long> waiting;
    waiting.push(1);
    waiting.push(2);
    waiting.pop();
    map<string, long long> pairs;
    pairs["A->C"]++;
    pairs["A->C"] += static_cast<long long>(1) << 40;
    int *row = new int[4]();
    cout << line[0] << waiting.front() << waiting.back() << c.size() - 1 << row[3] << endl;
    cout << pairs.at("A->C") << pairs["B->A"] << pairs.count("C") << pairs.size() << endl;
    pairs.clear();
    vector<pair<int, char>> moves = {{1, 'A'}};
    moves.push_back(make_pair(2, 'B'));
    moves.emplace_back(3, 'C');
    for (auto &[disk, peg] : moves) peg += disk;
    for (auto [disk, peg] : moves) cout << disk++ << peg;
    for (const auto &move : moves) cout << move.first << move.second << endl;
    delete[] row;
    return 0;
}
