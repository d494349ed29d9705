// Alone in its file, so that a static link leaves it out of a game that has compiled Boost.JSON itself.
#include <boost/json/src.hpp>
