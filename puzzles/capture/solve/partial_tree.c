// Making partial trees, ordering their nodes, and reading them.
#include "puzzles/capture/solve/partial_tree.h"

void partial_tree_begin(struct partial_tree *tree, const struct capture_graph *graph) {
    tree->roots = tree->leaves = graph->all;
    tree->bound = tree->heirs = tree->safe = 0;
    for (int node = 0; node < graph->count; node++) {
        tree->nodes[node] = (struct partial_tree_node){graph->all, graph->all, 0, 0};
    }
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        tree->may_hold[i] = state->moves ? graph->starts[state->type] : graph->all;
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

void partial_tree_heir_candidates(const struct partial_tree *tree,
                                  const struct capture_graph *graph, node_set nodes,
                                  node_set candidates[NODES_MAX]) {
    for (node_set rest = nodes; rest;) {
        candidates[nodes_pop(&rest)] = 0;
    }
    for (node_set rest = nodes ? graph->all & ~tree->heirs : 0; rest;) {
        const int node = nodes_pop(&rest);
        for (node_set parents = tree->nodes[node].heir_to & nodes; parents;) {
            candidates[nodes_pop(&parents)] |= node_bit(node);
        }
    }
}

// Keeps only the needs that this route, which the tree allows, has too.
static void narrow_needs(struct order_needs *needs, const struct partial_tree_node *node,
                         const struct node_route *route) {
    const node_set certain = route->screen & node->later;
    const node_set possible = certain ? certain : route->screen & ~node->earlier;
    needs->gone &= route->clear | (route->screen & ~possible);
    needs->staying &= nodes_single(possible) ? possible : 0;
    needs->undecided |= route->clear | route->screen;
}

struct order_needs partial_tree_order_needs(const struct partial_tree *tree,
                                            const struct capture_graph *graph, int node) {
    const struct partial_tree_node *from = &tree->nodes[node];
    const node_set parent = partial_tree_exits(tree, node);
    struct order_needs needs = {graph->all, graph->all, 0};
    for (int i = 0; i < graph->state_count; i++) {
        if (!nodes_have(tree->may_hold[i], node) || !graph->states[i].moves) {
            continue;
        }
        const struct captures_from *captures = &graph->captures_from[graph->states[i].type][node];
        if (captures->open & parent) {
            needs.gone = needs.staying = 0;
            continue;
        }
        for (uint32_t j = captures->first_route; j < captures->end_route; j++) {
            if (graph->routes[j].to == parent && partial_tree_allows(from, &graph->routes[j])) {
                narrow_needs(&needs, from, &graph->routes[j]);
            }
        }
    }
    needs.gone &= needs.undecided;
    needs.staying &= needs.undecided;
    needs.undecided &= ~from->earlier & ~from->later;
    return needs;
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
