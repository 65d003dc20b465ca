#define BOOST_TEST_MODULE tictactoe
#include <boost/test/unit_test.hpp>
