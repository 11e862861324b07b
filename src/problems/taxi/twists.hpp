// Ways to place passengers so that a situation arises. Each keeps a valid input valid, and does
// nothing where the map leaves no room; so they combine freely.
#pragma once

#include "problems/grid.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// Adds up to `count` passengers whom the taxi can serve, none nearer to it than `least_distance`.
void add_passengers(Input& input, Random& random, int count, int least_distance = 0);

/// Adds two to four passengers at one distance from the taxi. Gives that distance, or 0.
int add_tie(Input& input, Random& random);
/// As add_tie, with two passengers of whom a search in `order` meets the wrong one first.
int add_tie_against(Input& input, Random& random, const std::array<Direction, 4>& order);

// The rest need at least one passenger.

void start_on_passenger(Input& input, Random& random);
void share_destination(Input& input, Random& random);
void end_on_start(Input& input, Random& random);
/// Puts a new passenger on a shortest way of someone's ride.
void stand_in_the_way(Input& input, Random& random);
void ride_to_farthest(Input& input, Random& random);
void cut_off_passenger(Input& input, Random& random);
void cut_off_destination(Input& input, Random& random);
/// Begins with a ride to where the taxi stood, so that what came first now comes second.
void add_opening_ride(Input& input, Random& random);

}  // namespace whywrong::taxi
