// What a beginner is told about each kind of mistake.
#pragma once

#include "report/wording/table.hpp"

namespace ttt::lesson {

constexpr Lesson MISSED_LINE{"Three in a row should end the game as a win.",
                             "After each move, test all eight lines for the player who moved: "
                             "three rows, three columns and two diagonals."};
constexpr Lesson GOES_ON{"The game should stop once it has been won.",
                         "Leave the game loop straight after you announce the winner."};
constexpr Lesson GOES_ON_TIED{"The game should stop once a tie has been called.",
                              "Leave the game loop straight after you announce the tie."};
constexpr Lesson WIN_CALLED_TIE{
    "Three in a row is a win, even if it fills the board.",
    "Test for a win before you test for a full board, and announce only one of them."};
constexpr Lesson MISSED_TIE{"A full board with no three in a row should end the game as a tie.",
                            "After the test for a win, test whether any cell is still free."};
constexpr Lesson NO_RESULT{
    "When the game ends, the program should say who won, or that it is a tie.",
    "Print the result before you leave the game loop."};
constexpr Lesson FALSE_WIN{"Only three equal marks in a straight line are a win.",
                           "Check the three cells that each test compares, and make sure that "
                           "three empty cells do not count."};
constexpr Lesson TIE_CALLED_WIN{"A full board with no three in a row is a tie.",
                                "Announce a winner only if your test for a win succeeded, and "
                                "check the three cells that each part of it compares."};
constexpr Lesson EARLY_END{
    "The game should go on while somebody can still win.",
    "Count only the moves that were accepted, and call a tie only after the ninth."};
constexpr Lesson BROKE{"The program should play every legal game to its end.",
                       "Type these entries yourself, and look for an index past the end of the "
                       "board or a loop that cannot end."};
constexpr Lesson FREE_CELL{"Every free cell should be accepted.",
                           "Check the limits in your test for a valid move: the first and the last "
                           "cell are on the board too."};
constexpr Lesson TURNS{"The players should take turns.",
                       "Switch to the other player after each accepted move, and only then."};
constexpr Lesson WINNER{"The result should name the player who made three in a row.",
                        "Announce the winner before you switch to the other player."};
constexpr Lesson BOARD{
    "The board should be shown before each turn, the first one too.",
    "Draw the whole board at the top of your game loop, before you ask for a move."};
constexpr Lesson TAKEN{"A taken cell should be refused, and the same player asked again.",
                       "Keep asking in a loop until the cell is free, and only then place the mark "
                       "and switch players."};
constexpr Lesson OFF_BOARD{
    "A number off the board should be refused, and the same player asked again.",
    "Test both limits every time you read a move, before you use the number as an index."};
constexpr Lesson LETTER{
    "A letter should be refused, and the same player asked again.",
    "Read a whole line, and check that it is a number before you convert it.",
    {.cpp = "When cin >> meets a letter, cin fails until you call cin.clear(). Then skip the line "
            "with cin.ignore(1000, '\\n'), and ask again.",
     .c = "When scanf meets a letter, it returns 0 and leaves the letter there. Skip the line with "
          "getchar(), and ask again.",
     .python =
         "int() raises a ValueError for a letter. Catch it with try and except, and ask again.",
     .java = "nextInt() throws an exception for a letter. Test hasNextInt() first, and otherwise "
             "skip the line with nextLine() and ask again."}};
constexpr Lesson KEEPS_TURN{
    "After a bad entry, the same player should be asked again.",
    "Ask again in a loop, and switch players only after a mark has been placed."};

constexpr Lesson REPLY{"The computer should answer each move with one mark in a free cell.",
                       "Let it choose in a loop until the cell is free, or choose from a list of "
                       "the free cells."};
constexpr Lesson ONE_REPLY{"The computer should answer each move with one mark, and no more.",
                           "Return as soon as it has placed its mark, and take back every mark "
                           "that it only tried."};
constexpr Lesson LATE_REPLY{
    "The computer should not move once the game is over.",
    "Test for a win and for a full board after the person's move, before the computer's turn."};
constexpr Lesson UNBEATABLE{"No game should beat the computer.",
                            "Play these entries, and find the last move at which the computer "
                            "could have saved the game. Minimax tries every move to its end."};

constexpr Lesson CASE{"The program should print what the test expects.",
                      "Run it with the same entries, and compare letter by letter. Lines with - "
                      "are expected, and lines with + were printed instead."};
constexpr Lesson CASE_NUMBERS{"The program should print the numbers that the test expects.",
                              "Run it with the same entries, and work out the result by hand. The "
                              "wording is free, so check the arithmetic and the rounding."};
constexpr Lesson CASE_PROMPT{"The program should print each prompt before it waits for the entry.",
                             "Print the prompt first, and flush the output before you read."};
constexpr Lesson CASE_BROKE{"The program should run to its end.",
                            "Run it with the same entries. Look for an index out of range, a read "
                            "after the last entry, or a loop that cannot end."};
constexpr Lesson CASE_STATUS{
    "The program should end with the exit status that the test expects.",
    "A program that has gone well should end with the status 0.",
    {.cpp = "When all has gone well, main should return 0.",
     .c = "When all has gone well, main should return 0.",
     .python = "Check what you pass to sys.exit(). A text gives the status 1, and no call gives 0.",
     .java = "Check what you pass to System.exit(). With no call, the status is 0."}};
constexpr Lesson CASE_FILE{
    "The program should leave the file that the test expects in its working folder.",
    "Check the name that you open, letter by letter, and close the file before the program ends."};
constexpr Lesson CASE_REJECTED{
    "The program should print one of the right answers.",
    "Run it with the same entries, and hold its answer against the assignment."};
constexpr Lesson COMPILE{
    "The program should compile.",
    "Mend the first error and compile again. The others often follow from it.",
    {.python = "Look at the line that the error names, and at the one above it, for a missing "
               "colon, bracket or quote, or a wrong indent."}};

constexpr Lesson GLOBALS{
    "Every global should be a constant.",
    "Declare the variable inside a function, and pass it to the functions that need it."};
constexpr Lesson FUNCTIONS{"The program should define and use at least two functions besides main.",
                           "Drawing the board and testing for a winner each make a good function."};
constexpr Lesson BOARD_ARRAY{
    "The board should be a two-dimensional char array.",
    "Declare it as char board[ROWS][COLS], with constants for ROWS and COLS."};
constexpr Lesson CONSTANTS{
    "Named constants should give the rows and the columns of the board.",
    "Write const int ROWS = 3; or #define ROWS 3, do the same for COLS, and use those names."};
constexpr Lesson SMALL_MAIN{
    "main should have at most 25 lines of code.",
    "Move a whole job, such as one player's turn, into a function of its own."};

constexpr Lesson LINK{"The program should compile and link.",
                      "Define every function that you call, with the same name and parameters, and "
                      "hand in every file."};
constexpr Lesson MAIN{
    "The program should compile.",
    "A program starts in main, so it needs one.",
    {.java = "A program starts in public static void main(String[] args), so it needs one."}};

} // namespace ttt::lesson
