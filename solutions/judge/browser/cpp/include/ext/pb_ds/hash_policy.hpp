#include "assoc_container.hpp"
