// Heuristic: a menu, then two names asked for in the same words, and a winner called by name.
#include <iostream>
#include <string>
using namespace std;
string field = "123456789";
string ask(string question) {
    cout << question;
    string answer;
    if (!getline(cin, answer)) exit(0);
    return answer;
}
void play() {
    string names[2];
    for (string& name : names) name = ask("Enter a name: ");
    for (int n = 0;;) {
        for (int i = 0; i < 9; i++) cout << "| " << field[i] << (i % 3 == 2 ? " |\n" : " ");
        for (int i = 0; i < 3; i++)
            if ((field[3*i] == field[3*i+1] && field[3*i] == field[3*i+2]) || (field[i] == field[i+3] && field[i] == field[i+6]) ||
                (field[i] == field[4] && field[4] == field[8-i])) {
                cout << names[(n + 1) % 2] << " takes the victory\n";
                return;
            }
        if (n == 9) { cout << "No winner today\n"; return; }
        string a = ask(names[n % 2] + ", which cell? ");
        if (a.size() == 1 && isdigit(a[0]) && field.find(a) != string::npos) field[field.find(a)] = "XO"[n++ % 2];
        else cout << "That will not do\n";
    }
}
int main() {
    for (;;) {
        string pick = ask("1. Rules\n2. Two players\n3. Quit\nChoice: ");
        if (pick == "1") cout << "Get three in a row to win.\n";
        if (pick == "2") play();
        if (pick == "2" || pick == "3") return 0;
    }
}
