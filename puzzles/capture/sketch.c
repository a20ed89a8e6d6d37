// Making sketches, ordering their nodes, and reading them.
#include "puzzles/capture/sketch.h"

void sketch_begin(struct sketch *sketch, const struct web *web) {
    sketch->roots = sketch->leaves = web->all;
    sketch->bound = sketch->heirs = sketch->safe = 0;
    for (int node = 0; node < web->count; node++) {
        sketch->nodes[node] = (struct sketch_node){web->all, web->all, 0, 0};
    }
    for (int i = 0; i < web->rider_count; i++) {
        const struct rider *rider = &web->riders[i];
        sketch->may_hold[i] = rider->moves ? web->starts[rider->sort] : web->all;
    }
}

void sketch_copy(struct sketch *copy, const struct sketch *sketch, const struct web *web) {
    memcpy(copy, sketch,
           offsetof(struct sketch, nodes) + (size_t)web->count * sizeof sketch->nodes[0]);
    memcpy(copy->may_hold, sketch->may_hold, (size_t)web->rider_count * sizeof(node_set));
}

bool sketch_order(struct sketch *sketch, int first, int second) {
    const node_set earlier = sketch->nodes[first].earlier | node_bit(first);
    const node_set later = sketch->nodes[second].later | node_bit(second);
    if (earlier & later) {
        return false;
    }
    for (node_set rest = earlier & ~sketch->nodes[second].earlier; rest;) {
        sketch->nodes[nodes_pop(&rest)].later |= later;
    }
    for (node_set rest = later; rest;) {
        sketch->nodes[nodes_pop(&rest)].earlier |= earlier;
    }
    return true;
}

node_set sketch_heirless(const struct sketch *sketch, const struct web *web) {
    node_set heirless = web->all & ~sketch->leaves;
    for (node_set rest = sketch->heirs; rest;) {
        heirless &= ~sketch->nodes[nodes_pop(&rest)].heir_to;
    }
    return heirless;
}

void sketch_claimants(const struct sketch *sketch, const struct web *web, node_set nodes,
                      node_set claimants[NODES_MAX]) {
    for (node_set rest = nodes; rest;) {
        claimants[nodes_pop(&rest)] = 0;
    }
    for (node_set rest = nodes ? web->all & ~sketch->heirs : 0; rest;) {
        const int node = nodes_pop(&rest);
        for (node_set claims = sketch->nodes[node].heir_to & nodes; claims;) {
            claimants[nodes_pop(&claims)] |= node_bit(node);
        }
    }
}

// Narrows the crossing to what this way, which the sketch allows, needs too.
static void cross(struct crossing *crossing, const struct sketch_node *node,
                  const struct way *way) {
    const node_set certain = way->screen & node->later;
    const node_set possible = certain ? certain : way->screen & ~node->earlier;
    crossing->gone &= way->clear | (way->screen & ~possible);
    crossing->staying &= nodes_single(possible) ? possible : 0;
    crossing->doubts |= way->clear | way->screen;
}

struct crossing sketch_crossing(const struct sketch *sketch, const struct web *web, int node) {
    const struct sketch_node *from = &sketch->nodes[node];
    const node_set parent = sketch_exits(sketch, node);
    struct crossing crossing = {web->all, web->all, 0};
    for (int i = 0; i < web->rider_count; i++) {
        if (!nodes_have(sketch->may_hold[i], node) || !web->riders[i].moves) {
            continue;
        }
        const struct outlet *outlet = &web->outlets[web->riders[i].sort][node];
        if (outlet->open & parent) {
            crossing.gone = crossing.staying = 0;
            continue;
        }
        for (uint32_t j = outlet->first_way; j < outlet->end_way; j++) {
            if (web->ways[j].to == parent && sketch_allows(from, &web->ways[j])) {
                cross(&crossing, from, &web->ways[j]);
            }
        }
    }
    crossing.gone &= crossing.doubts;
    crossing.staying &= crossing.doubts;
    crossing.doubts &= ~from->earlier & ~from->later;
    return crossing;
}

void sketch_line(const struct sketch *sketch, struct step line[NODES_MAX]) {
    size_t length = 0;
    for (node_set waiting = sketch->bound; waiting;) {
        for (node_set rest = waiting; rest;) {
            const int node = nodes_pop(&rest);
            if (!(sketch->nodes[node].earlier & waiting)) {
                const int parent = nodes_first(sketch_exits(sketch, node));
                line[length++] = (struct step){(uint8_t)node, (uint8_t)parent};
                waiting ^= node_bit(node);
            }
        }
    }
}
