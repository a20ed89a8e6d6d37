// Strikes out the captures that can be in no solution. It
// forgets whose turn it is, but not that the pieces which arrive on one
// node alternate in colour: first an enemy of the piece that stands there now, then a friend.
#include "puzzles/capture/solve/alternating/prune.h"

// The nodes for which some number is at least one, two and three.
struct node_counts {
    node_set one;
    node_set two;
    node_set three;
};

struct pruning {
    const struct capture_graph *graph;
    const struct node_position *position;
    const struct possible_moves *known; // Before this pass.
    struct possible_moves *moves;       // After it. They may be the same.
    int pieces;
    bool black_wins;
    node_set changed; // Not empty if another pass may find more.
    struct colour_exits found[NODES_MAX][COLOURS];
};

static void count_nodes(struct node_counts *counts, node_set nodes) {
    counts->three |= counts->two & nodes;
    counts->two |= counts->one & nodes;
    counts->one |= nodes;
}

// Follows a piece from the nodes `from`. Returns where it could land as heir, and adds the nodes
// that it could leave to `leaving`.
static inline node_set advance(struct pruning *pass, const struct piece_state *state, node_set from,
                               node_set gone, node_set *leaving) {
    const struct captures_from *captures = pass->graph->captures_from[state->type];
    const int colour = state->black;
    const node_set holdable =
        pass->known->may_hold[state->next] & pass->moves->holds[colour] & ~gone;
    const node_set droppable = state->may_drop ? pass->position->occupied & ~gone : 0;
    node_set landings = 0;
    node_set left = 0;
    while (from) {
        const int at = nodes_pop(&from);
        const struct colour_exits *allowed = &pass->known->allowed[at][colour];
        const node_set heir_to = captures[at].reach & allowed->heir_to & holdable;
        const node_set drop_to = captures[at].reach & allowed->drop_to & droppable;
        pass->found[at][colour].heir_to |= heir_to;
        pass->found[at][colour].drop_to |= drop_to;
        left |= (node_set)((heir_to | drop_to) != 0) << at;
        landings |= heir_to;
    }
    *leaving |= left;
    return landings;
}

// A piece holds a node only if it can get there, and can leave or be the last one.
static void follow_states(struct pruning *pass) {
    const struct capture_graph *graph = pass->graph;
    struct possible_moves *moves = pass->moves;
    node_set holds[COLOURS] = {0};
    node_set roots = 0;
    node_set leaves = 0;
    node_set arrivals = 0;
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        const node_set origins = pass->position->pieces[i] & moves->leaves;
        node_set reached =
            (origins | arrivals) & pass->known->may_hold[i] & pass->moves->holds[state->black];
        if (!reached) {
            moves->may_hold[i] = arrivals = 0;
            continue;
        }
        // A lone piece cannot come back to where it stands.
        const node_set gone = !arrivals && nodes_single(reached) ? reached : 0;
        node_set leaving = 0;
        node_set landings = state->moves ? advance(pass, state, reached, gone, &leaving) : 0;
        if (state->next == i) {
            for (node_set fresh; (fresh = landings & ~reached) != 0; reached |= fresh) {
                landings |= advance(pass, state, fresh, gone, &leaving);
            }
            arrivals |= landings;
            landings = 0;
        }
        const bool may_win =
            state->black == pass->black_wins && (moves->last_types >> state->type & 1);
        const node_set ends = may_win ? arrivals & reached & moves->roots : 0;
        roots |= ends;
        leaves |= origins & leaving;
        pass->changed |= reached & ~(leaving | ends);
        moves->may_hold[i] = leaving | ends;
        holds[state->black] |= leaving | ends;
        arrivals = landings;
    }
    moves->roots = roots;
    moves->leaves = leaves;
    memcpy(pass->moves->holds, holds, sizeof holds);
}

// A colour leaves as many nodes as it has moves to make, and the winner also ends on one. Returns
// the nodes that only one colour can hold, if they are more than that.
static node_set share_nodes(struct pruning *pass) {
    for (int colour = 0; colour < COLOURS; colour++) {
        const node_set own = pass->position->occupied & ~pass->moves->holds[!colour];
        const int share =
            colour == pass->black_wins ? pass->pieces / 2 + 1 : (pass->pieces - 1) / 2;
        const int count = bits_count(own);
        if (count > share) {
            return own;
        }
        if (count == share) {
            pass->changed |= pass->moves->holds[colour] & ~own;
            pass->moves->holds[colour] &= own;
        }
    }
    return 0;
}

// What the captures found in a pass imply for the nodes that they lead to.
struct arrivals {
    struct node_counts possible[COLOURS]; // From how many nodes each colour could arrive.
    struct node_counts certain[COLOURS];
    struct node_counts sources; // The same for either colour,
    struct node_counts heirs;   // and for heirs.
    node_set entered;           // Sure to see a capture.
    node_set inherited;         // Their heir is certain.
    node_set needed[COLOURS];   // They need every arrival of this colour that they could get.
};

// Returns the nodes at fault, if more than one has no exit or two are sure to be heirs of one.
static node_set sum_arrivals(struct pruning *pass, struct arrivals *sum) {
    struct possible_moves *moves = pass->moves;
    node_set stuck = 0;
    node_set clashes = 0;
    for (node_set rest = pass->position->occupied; rest;) {
        const int at = nodes_pop(&rest);
        const struct colour_exits *found = pass->found[at];
        const node_set exits = any_exit(found[0]) | any_exit(found[1]);
        count_nodes(&sum->possible[0], any_exit(found[0]));
        count_nodes(&sum->possible[1], any_exit(found[1]));
        count_nodes(&sum->sources, exits);
        count_nodes(&sum->heirs, found[0].heir_to | found[1].heir_to);
        if (exits & (exits - 1)) {
            continue;
        }
        stuck |= (node_set)(exits == 0) << at;
        if (exits && !nodes_have(moves->roots, at)) {
            const node_set inherited = exits & ~(found[0].drop_to | found[1].drop_to);
            count_nodes(&sum->certain[0], exits & ~any_exit(found[1]));
            count_nodes(&sum->certain[1], exits & ~any_exit(found[0]));
            sum->entered |= exits;
            clashes |= sum->inherited & inherited;
            sum->inherited |= inherited;
            // Two nodes cannot be each other's parent.
            struct colour_exits *back = pass->found[nodes_first(exits)];
            for (int colour = 0; colour < COLOURS; colour++) {
                pass->changed |= any_exit(back[colour]) & node_bit(at);
                back[colour].heir_to &= ~node_bit(at);
                back[colour].drop_to &= ~node_bit(at);
            }
        }
    }
    if (stuck && !(nodes_single(stuck) && (stuck & moves->roots))) {
        return stuck;
    }
    pass->changed |= stuck ? moves->roots ^ stuck : 0;
    moves->roots = stuck ? stuck : moves->roots;
    return clashes;
}

// The last piece captures the other side's last, on the node that this has just moved to.
static void restrict_roots(struct pruning *pass, const struct arrivals *sum) {
    const node_set winners = node_position_side(pass->position, pass->black_wins);
    const node_set roots = pass->moves->roots & sum->possible[!pass->black_wins].one &
                           sum->sources.two &
                           (winners | (sum->possible[pass->black_wins].two & sum->sources.three));
    pass->changed |= roots ^ pass->moves->roots;
    pass->moves->roots = roots;
}

// A node sees as many enemies as friends if a friend holds it in the end, and else one more.
// Returns the nodes that cannot get the arrivals that they need.
static node_set balance_arrivals(struct pruning *pass, struct arrivals *sum, node_set parents) {
    const node_set root =
        nodes_single(pass->moves->roots) && pass->pieces > 2 ? pass->moves->roots : 0;
    node_set short_of = 0;
    for (int colour = 0; colour < COLOURS; colour++) {
        const node_set own = node_position_side(pass->position, colour);
        const node_set stays = ~pass->moves->holds[!colour];
        const node_set turns = ~pass->moves->holds[colour];
        const struct node_counts *enemies = &sum->certain[!colour];
        const struct node_counts *friends = &sum->certain[colour];
        const node_set friend_one = own & (friends->one | enemies->two | (parents & stays) | root);
        const node_set friend_two = own & (enemies->three | (enemies->two & stays));
        const node_set enemy_one = own & parents;
        const node_set enemy_two = own & (friends->two | (friend_one & turns));
        const struct node_counts *friends_possible = &sum->possible[colour];
        const struct node_counts *enemies_possible = &sum->possible[!colour];
        short_of |= (friend_one & ~(friends_possible->one & sum->sources.two)) |
                    (friend_two & ~friends_possible->two) | (enemy_one & ~enemies_possible->one) |
                    (enemy_two & ~(enemies_possible->two & sum->sources.three));
        sum->needed[colour] |=
            (friend_one & ~friends_possible->two) | (friend_two & ~friends_possible->three);
        sum->needed[!colour] |=
            (enemy_one & ~enemies_possible->two) | (enemy_two & ~enemies_possible->three);
    }
    return short_of | (parents & ~sum->heirs.one);
}

// Keeps a node's captures for which other nodes can supply the arrivals before and after. Returns
// the nodes that all need this one, if they are several.
static inline node_set restrict_node(struct pruning *pass, const struct arrivals *sum,
                                     node_set parents, int at) {
    struct possible_moves *moves = pass->moves;
    const struct colour_exits *found = pass->found[at];
    const node_set heir_to = found[0].heir_to | found[1].heir_to;
    const node_set sole_heir = heir_to & ~sum->heirs.two;
    const node_set needed[COLOURS] = {any_exit(found[0]) & sum->needed[0],
                                      any_exit(found[1]) & sum->needed[1]};
    const node_set forced = (sole_heir & parents) | needed[0] | needed[1];
    if (forced & (forced - 1)) {
        return forced;
    }
    const bool is_heir = nodes_single(heir_to) && !nodes_have(moves->roots, at) &&
                         !(found[0].drop_to | found[1].drop_to);
    const node_set open = moves->roots == node_bit(at) ? 0 : forced ? forced : ~(node_set)0;
    const node_set heir_mask = is_heir ? open : open & ~sum->inherited;
    const node_set drop_mask = open & sum->heirs.one & ~sole_heir;
    node_set changed = forced ? moves->roots & node_bit(at) : 0;
    moves->roots &= ~changed;
    for (int colour = 0; colour < COLOURS; colour++) {
        const struct node_counts *other = &sum->possible[!colour];
        const node_set shared = any_exit(found[!colour]);
        const node_set one = other->two | (other->one & ~shared);
        const node_set two = other->three | (other->two & ~shared);
        const node_set prey = node_position_side(pass->position, !colour);
        const node_set usable = needed[!colour] ? 0 : ~(node_set)0;
        struct colour_exits *allowed = &moves->allowed[at][colour];
        allowed->heir_to = found[colour].heir_to & usable & heir_mask & (prey | one);
        allowed->drop_to = found[colour].drop_to & usable & drop_mask & ((prey & one) | two) &
                           (pass->moves->holds[!colour] | sum->possible[colour].two);
        changed |=
            (allowed->heir_to ^ found[colour].heir_to) | (allowed->drop_to ^ found[colour].drop_to);
    }
    pass->changed |= changed;
    return 0;
}

static node_set restrict_exits(struct pruning *pass) {
    struct possible_moves *moves = pass->moves;
    const node_set occupied = pass->position->occupied;
    struct arrivals sum = {0};
    node_set conflict = sum_arrivals(pass, &sum);
    if (!conflict && pass->pieces > 2) {
        restrict_roots(pass, &sum);
    }
    if (conflict || !moves->roots) {
        return conflict ? conflict : occupied;
    }
    if (nodes_single(moves->roots)) {
        sum.entered |= moves->roots;
        pass->changed |= pass->moves->holds[!pass->black_wins] & moves->roots;
        pass->moves->holds[!pass->black_wins] &= ~moves->roots;
    }
    const node_set parents = occupied & (~moves->leaves | sum.entered);
    pass->changed |= moves->leaves & parents;
    moves->leaves &= ~parents;
    conflict = balance_arrivals(pass, &sum, parents);
    conflict = conflict ? conflict : share_nodes(pass);
    for (node_set rest = occupied; rest && !conflict;) {
        conflict = restrict_node(pass, &sum, parents, nodes_pop(&rest));
    }
    return conflict;
}

void possible_moves_begin(struct possible_moves *moves, const struct capture_graph *graph,
                          const struct subproblem *part) {
    moves->last_types = part->last_types;
    moves->roots = part->roots;
    moves->leaves = moves->holds[0] = moves->holds[1] = graph->all;
    for (int i = 0; i < graph->state_count; i++) {
        moves->may_hold[i] = graph->all;
    }
    for (int node = 0; node < graph->count; node++) {
        const node_set exits = part->exits[node];
        moves->allowed[node][0] = moves->allowed[node][1] = (struct colour_exits){exits, exits};
    }
}

bool alternating_prune(const struct capture_graph *graph, const struct node_position *position,
                       const struct possible_moves *before, struct possible_moves *moves,
                       bool thorough) {
    const node_set occupied = position->occupied;
    struct pruning pass;
    pass.graph = graph;
    pass.position = position;
    pass.known = before;
    pass.moves = moves;
    pass.pieces = bits_count(occupied);
    pass.black_wins = position->black_to_move == (pass.pieces % 2 == 0);
    moves->last_types = before->last_types;
    moves->roots = before->roots & occupied;
    moves->leaves = (before->leaves | position->arrived) & occupied;
    moves->holds[0] = before->holds[0] & occupied;
    moves->holds[1] = before->holds[1] & occupied;
    node_set conflict = 0;
    do {
        pass.changed = 0;
        memset(pass.found, 0, (size_t)graph->count * sizeof pass.found[0]);
        follow_states(&pass);
        conflict = restrict_exits(&pass);
        pass.known = moves;
    } while (!conflict && pass.changed && thorough);
    return !conflict;
}
