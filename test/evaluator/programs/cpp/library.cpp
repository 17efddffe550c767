#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

map<tuple<int, int, int>, array<long long, 9>> memo;

array<long long, 9> counts(int n, int a, int b) {
    array<long long, 9> sum{};
    if (n == 0) return sum;
    auto key = make_tuple(n, a, b);
    auto found = memo.find(key);
    if (found != memo.end()) return found->second;
    auto before = counts(n - 1, a, 3 - a - b), after = counts(n - 1, 3 - a - b, b);
    for (int i = 0; i < 9; i++) sum[i] = before[i] + after[i];
    sum[a * 3 + b]++;
    return memo[key] = sum;
}

void turn(string &word, int left, int right) {
    if (left >= right) return;
    swap(word[left], word[right]);
    turn(word, left + 1, right - 1);
}

int main() {
    cin.tie(0)->sync_with_stdio(false);
    auto all = counts(20, 0, 2);
    cout << all[1] + all.at(2) << ' ' << memo.size() << '\n';
    stack<tuple<int, char>> frames;
    frames.push({3, 'A'});
    frames.emplace(2, 'B');
    auto [n, peg] = frames.top();
    frames.pop();
    cout << n << peg << get<1>(frames.top()) << all.back() << '\n';
    tie(n, peg) = frames.top();
    string word = "tower";
    turn(word, 0, word.size() - 1);
    word.push_back(peg);
    word.append("xyz");
    word.pop_back();
    cout << word.substr(1, 3) << word.back() << word.find('t');
    reverse(word.begin(), word.end());
    cout << word << boolalpha << (word.find("q") == string::npos) << stoll("12") + n << '\n';
    vector<string> words = {"a", "ccc", "bb"};
    sort(words.begin(), words.end());
    vector<int> ones(2, 1), twos(2, 2);
    ones.insert(ones.end(), twos.begin(), twos.end());
    map<string, int> sizes = {{"z", 9}};
    for (auto &each : words) sizes.insert({each, ones.at(each.size())});
    sizes.erase("a");
    for (const auto &[name, size] : sizes) cout << name << size;
    set<pair<int, int>> pairs;
    pairs.insert({2, 1});
    pairs.insert(make_pair(1, 5));
    for (auto each : pairs) cout << each.second << pairs.empty();
}
