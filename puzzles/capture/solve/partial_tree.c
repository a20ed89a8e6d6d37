// Making sketches, ordering their nodes, and reading them.
#include "puzzles/capture/solve/partial_tree.h"

void partial_tree_begin(struct partial_tree *tree, const struct capture_graph *graph) {
    tree->roots = tree->leaves = graph->all;
    tree->bound = tree->heirs = tree->safe = 0;
    for (int node = 0; node < graph->count; node++) {
        tree->nodes[node] = (struct partial_tree_node){graph->all, graph->all, 0, 0};
    }
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        tree->may_hold[i] = state->moves ? graph->starts[state->sort] : graph->all;
    }
}

void partial_tree_copy(struct partial_tree *copy, const struct partial_tree *tree,
                       const struct capture_graph *graph) {
    memcpy(copy, tree,
           offsetof(struct partial_tree, nodes) + (size_t)graph->count * sizeof tree->nodes[0]);
    memcpy(copy->may_hold, tree->may_hold, (size_t)graph->state_count * sizeof(node_set));
}

bool partial_tree_order(struct partial_tree *tree, int first, int second) {
    const node_set earlier = tree->nodes[first].earlier | node_bit(first);
    const node_set later = tree->nodes[second].later | node_bit(second);
    if (earlier & later) {
        return false;
    }
    for (node_set rest = earlier & ~tree->nodes[second].earlier; rest;) {
        tree->nodes[nodes_pop(&rest)].later |= later;
    }
    for (node_set rest = later; rest;) {
        tree->nodes[nodes_pop(&rest)].earlier |= earlier;
    }
    return true;
}

node_set partial_tree_heirless(const struct partial_tree *tree, const struct capture_graph *graph) {
    node_set heirless = graph->all & ~tree->leaves;
    for (node_set rest = tree->heirs; rest;) {
        heirless &= ~tree->nodes[nodes_pop(&rest)].heir_to;
    }
    return heirless;
}

void partial_tree_claimants(const struct partial_tree *tree, const struct capture_graph *graph,
                            node_set nodes, node_set claimants[NODES_MAX]) {
    for (node_set rest = nodes; rest;) {
        claimants[nodes_pop(&rest)] = 0;
    }
    for (node_set rest = nodes ? graph->all & ~tree->heirs : 0; rest;) {
        const int node = nodes_pop(&rest);
        for (node_set claims = tree->nodes[node].heir_to & nodes; claims;) {
            claimants[nodes_pop(&claims)] |= node_bit(node);
        }
    }
}

// Narrows the crossing to what this way, which the sketch allows, needs too.
static void cross(struct crossing *crossing, const struct partial_tree_node *node,
                  const struct node_route *way) {
    const node_set certain = way->screen & node->later;
    const node_set possible = certain ? certain : way->screen & ~node->earlier;
    crossing->gone &= way->clear | (way->screen & ~possible);
    crossing->staying &= nodes_single(possible) ? possible : 0;
    crossing->doubts |= way->clear | way->screen;
}

struct crossing partial_tree_crossing(const struct partial_tree *tree,
                                      const struct capture_graph *graph, int node) {
    const struct partial_tree_node *from = &tree->nodes[node];
    const node_set parent = partial_tree_exits(tree, node);
    struct crossing crossing = {graph->all, graph->all, 0};
    for (int i = 0; i < graph->state_count; i++) {
        if (!nodes_have(tree->may_hold[i], node) || !graph->states[i].moves) {
            continue;
        }
        const struct captures_from *captures_from =
            &graph->captures_from[graph->states[i].sort][node];
        if (captures_from->open & parent) {
            crossing.gone = crossing.staying = 0;
            continue;
        }
        for (uint32_t j = captures_from->first_way; j < captures_from->end_way; j++) {
            if (graph->ways[j].to == parent && partial_tree_allows(from, &graph->ways[j])) {
                cross(&crossing, from, &graph->ways[j]);
            }
        }
    }
    crossing.gone &= crossing.doubts;
    crossing.staying &= crossing.doubts;
    crossing.doubts &= ~from->earlier & ~from->later;
    return crossing;
}

void partial_tree_line(const struct partial_tree *tree, struct node_move line[NODES_MAX]) {
    size_t length = 0;
    for (node_set waiting = tree->bound; waiting;) {
        for (node_set rest = waiting; rest;) {
            const int node = nodes_pop(&rest);
            if (!(tree->nodes[node].earlier & waiting)) {
                const int parent = nodes_first(partial_tree_exits(tree, node));
                line[length++] = (struct node_move){(uint8_t)node, (uint8_t)parent};
                waiting ^= node_bit(node);
            }
        }
    }
}
