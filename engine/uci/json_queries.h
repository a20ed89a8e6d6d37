// The queries that give a GUI all that it needs to draw a game, each as one line of JSON.
#pragma once

#include "engine/uci/queries.h"

// Gives the status, and each square with its contents, its threats and its piece's moves.
query query_state;

// Gives the variant's rules in words, and each of its pieces with its picture.
query query_rules;
