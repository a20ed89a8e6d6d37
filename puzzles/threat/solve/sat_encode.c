// Writes a task as clauses. Threats arrive at a cell through chains of gates, one for each
// direction and colour; unary counters sum them, and the pieces of each type.
#include "puzzles/threat/solve/sat_encode.h"

#include "puzzles/base/rng.h"

enum {
    YES = 1, // A variable that is always true.
    NO = -1,
    TERMS_MAX = DIRECTIONS + CELLS,
    LITERALS_A_NODE = 8,
};

// A number in unary: above[i] says that it is above i.
struct unary_counter {
    int size;
    int above[TERMS_MAX];
};

static void add_literal(struct threat_formula *formula, int literal) {
    sat_add(formula->solver, literal);
    formula->literals++;
}

static void add_clause(struct threat_formula *formula, int a, int b, int c) {
    if (a == YES || b == YES || c == YES) {
        return;
    }
    const int literals[] = {a, b, c};
    for (size_t i = 0; i < LENGTH(literals); i++) {
        if (literals[i] != NO) {
            add_literal(formula, literals[i]);
        }
    }
    add_literal(formula, 0);
}

static int gate_and(struct threat_formula *formula, int a, int b) {
    const int left = a < b ? a : b;
    const int right = a < b ? b : a;
    if (a == NO || b == NO || a == -b) {
        return NO;
    }
    if (a == YES || b == YES || a == b) {
        return a == YES ? b : a;
    }
    const uint64_t key = (uint64_t)(uint32_t)left << 32 | (uint32_t)right;
    struct and_gate *gate = &formula->gates[rng_mix(key) % GATE_SLOTS];
    if (gate->left != left || gate->right != right) {
        *gate = (struct and_gate){left, right, ++formula->variables};
        add_clause(formula, -gate->out, a, NO);
        add_clause(formula, -gate->out, b, NO);
        add_clause(formula, gate->out, -a, -b);
    }
    return gate->out;
}

static int gate_or(struct threat_formula *formula, int a, int b) {
    return -gate_and(formula, -a, -b);
}

static int at_least(const struct unary_counter *counter, int number) {
    return number <= 0 ? YES : number > counter->size ? NO : counter->above[number - 1];
}

// Counts true terms up to `most`, which then stands for that many or more.
static void count_terms(struct threat_formula *formula, const int *terms, int count, int most,
                        struct unary_counter *sum) {
    sum->size = count < most ? count : most;
    if (sum->size <= 0 || count == 1) {
        sum->above[0] = count == 1 ? terms[0] : NO;
        return;
    }
    struct unary_counter left;
    struct unary_counter right;
    count_terms(formula, terms, count / 2, most, &left);
    count_terms(formula, terms + count / 2, count - count / 2, most, &right);
    for (int i = 0; i < sum->size; i++) {
        sum->above[i] = ++formula->variables;
    }
    for (int i = 0; i <= left.size; i++) {
        for (int j = 0; j <= right.size && i + j <= sum->size; j++) {
            add_clause(formula, -at_least(&left, i), -at_least(&right, j), at_least(sum, i + j));
            add_clause(formula, at_least(&left, i + 1), at_least(&right, j + 1),
                       -at_least(sum, i + j + 1));
        }
    }
}

// A cell holds exactly one type, or nothing.
static void add_contents(struct threat_formula *formula, uint8_t cell) {
    const struct threat_task *task = formula->task;
    if (!squares_has(task->allowed, cell)) {
        for (int type = 0; type < task->type_end; type++) {
            formula->holds[type][cell] = type == TYPE_EMPTY ? YES : NO;
        }
        return;
    }
    for (int type = 0; type < task->type_end; type++) {
        formula->holds[type][cell] = ++formula->variables;
        for (int other = 0; other < type; other++) {
            add_clause(formula, -formula->holds[type][cell], -formula->holds[other][cell], NO);
        }
    }
    for (int type = 0; type < task->type_end; type++) {
        add_literal(formula, formula->holds[type][cell]);
    }
    add_literal(formula, 0);
}

// The board holds exactly the wanted number of pieces of a type.
static void add_count(struct threat_formula *formula, int type) {
    const struct threat_task *task = formula->task;
    // Of the empty cells and the occupied, count the fewer.
    const bool inverted = type == TYPE_EMPTY && task->pieces < task->types[type].count;
    const int wanted = inverted ? task->pieces : task->types[type].count;
    int terms[CELLS];
    int count = 0;
    for (struct squares rest = task->allowed; squares_any(rest);) {
        terms[count++] = (inverted ? -1 : 1) * formula->holds[type][squares_pop(&rest)];
    }
    struct unary_counter sum;
    count_terms(formula, terms, count, wanted + 1, &sum);
    add_clause(formula, at_least(&sum, wanted), NO, NO);
    add_clause(formula, -at_least(&sum, wanted + 1), NO, NO);
}

// Whether a regular piece threatens `to` along one direction. `ranges` has each type's range there.
static int arrives(struct threat_formula *formula, const struct cell_direction *direction,
                   const uint8_t *ranges, uint8_t to, int leaps) {
    const int from = to - direction->offset;
    if (from < 0 || from >= CELL_NOWHERE || direction->next[from] != to) {
        return NO;
    }
    int here = NO;
    bool farther = false;
    // Riders first, so that the cells of one line share their gates.
    for (int type = 1; type < formula->task->type_end; type++) {
        if (ranges[type] > leaps) {
            here = gate_or(formula, here, formula->holds[type][from]);
            farther = true;
        }
    }
    if (farther) {
        const int behind = arrives(formula, direction, ranges, (uint8_t)from, leaps + 1);
        here = gate_or(formula, here, gate_and(formula, formula->holds[TYPE_EMPTY][from], behind));
    }
    for (int type = 1; type < formula->task->type_end; type++) {
        here = ranges[type] == leaps ? gate_or(formula, here, formula->holds[type][from]) : here;
    }
    return here;
}

static int route_is_open(struct threat_formula *formula, const struct route *route) {
    const int *empty = formula->holds[TYPE_EMPTY];
    int none = YES;
    int one = NO;
    for (struct squares rest = route->screen; squares_any(rest);) {
        const int vacant = empty[squares_pop(&rest)];
        one = gate_or(formula, gate_and(formula, one, vacant), gate_and(formula, none, -vacant));
        none = gate_and(formula, none, vacant);
    }
    int open = squares_any(route->screen) ? one : YES;
    for (struct squares rest = route->clear; squares_any(rest);) {
        open = gate_and(formula, open, empty[squares_pop(&rest)]);
    }
    return open;
}

// Whether a piece of one colour that is not regular stands on `from` and threatens `to`.
static int threatens_by_route(struct threat_formula *formula, int sign, uint8_t from, uint8_t to) {
    int any = NO;
    for (int type = 1; type < formula->task->type_end; type++) {
        const struct piece_geometry *piece = formula->task->types[type].piece;
        if (piece->regular || piece->sign != sign) {
            continue;
        }
        int open = NO;
        for (uint32_t i = piece->first[from]; i < piece->first[from + 1]; i++) {
            if (piece->routes[i].to == to) {
                open = gate_or(formula, open, route_is_open(formula, &piece->routes[i]));
            }
        }
        any = gate_or(formula, any, gate_and(formula, formula->holds[type][from], open));
    }
    return any;
}

// The threats that one colour may have on a cell, and the pieces that it has.
struct side_threats {
    int pieces;
    int count;
    int terms[TERMS_MAX];
};

static void add_term(struct side_threats *side, int term) {
    if (term != NO) {
        side->terms[side->count++] = term;
    }
}

static void list_threats(struct threat_formula *formula, int sign, uint8_t to,
                         struct side_threats *side) {
    const struct threat_task *task = formula->task;
    uint8_t ranges[DIRECTIONS][TYPES] = {{0}};
    uint64_t used = 0;
    side->pieces = 0;
    side->count = 0;
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        side->pieces += piece->sign == sign ? task->types[type].count : 0;
        for (size_t i = 0; piece->sign == sign && i < piece->ray_count; i++) {
            ranges[piece->rays[i].index][type] = piece->rays[i].range;
            used |= (uint64_t)1 << piece->rays[i].index;
        }
    }
    for (; used != 0; used &= used - 1) {
        const int direction = __builtin_ctzll(used);
        add_term(side, arrives(formula, &task->geometry->directions[direction], ranges[direction],
                               to, 1));
    }
    for (struct squares rest = task->allowed; !task->regular && squares_any(rest);) {
        add_term(side, threatens_by_route(formula, sign, squares_pop(&rest), to));
    }
}

static int least_of(int a, int b) {
    return a < b ? a : b;
}

// A checked cell has its wanted net threat.
static void add_net_threat_rule(struct threat_formula *formula, uint8_t cell) {
    const struct threat_task *task = formula->task;
    const int wanted = task->wanted[cell];
    const int unchecked =
        squares_has(task->checked_if_empty, cell) ? -formula->holds[TYPE_EMPTY][cell] : NO;
    struct side_threats white;
    struct side_threats black;
    list_threats(formula, 1, cell, &white);
    list_threats(formula, -1, cell, &black);
    // Black's threats lie between these two in any solution, and White's `wanted` higher.
    const int least = wanted < 0 ? -wanted : 0;
    const int most =
        least_of(least_of(black.count, black.pieces), least_of(white.count, white.pieces) - wanted);
    if (most < least) {
        add_clause(formula, unchecked, NO, NO);
        return;
    }
    struct unary_counter whites;
    struct unary_counter blacks;
    count_terms(formula, white.terms, white.count, most + wanted + 1, &whites);
    count_terms(formula, black.terms, black.count, most + 1, &blacks);
    for (int number = least; number <= most; number++) {
        add_clause(formula, unchecked, -at_least(&blacks, number),
                   at_least(&whites, number + wanted));
        add_clause(formula, unchecked, at_least(&blacks, number),
                   -at_least(&whites, number + wanted));
    }
    add_clause(formula, unchecked, -at_least(&blacks, most + 1), NO);
    add_clause(formula, unchecked, -at_least(&whites, most + wanted + 1), NO);
}

// Counts the literals written since the last call as search nodes. False if writing must stop.
static bool charge_literals(struct threat_formula *formula, struct search *search, uint64_t *paid) {
    const uint64_t nodes = formula->literals / LITERALS_A_NODE - *paid;
    *paid += nodes;
    return search_add_nodes(search, nodes) && formula->literals <= formula->literals_max;
}

bool threat_formula_write(struct threat_formula *formula, const struct threat_task *task,
                          struct search *search) {
    uint64_t paid = 0;
    formula->task = task;
    formula->variables = YES;
    formula->literals = 0;
    memset(formula->gates, 0, sizeof formula->gates);
    add_literal(formula, YES);
    add_literal(formula, 0);
    for (int cell = 0; cell < task->geometry->cells; cell++) {
        add_contents(formula, (uint8_t)cell);
        if (!charge_literals(formula, search, &paid)) {
            return false;
        }
    }
    for (int type = 0; type < task->type_end; type++) {
        add_count(formula, type);
        if (!charge_literals(formula, search, &paid)) {
            return false;
        }
    }
    for (struct squares rest = squares_or(task->always_checked, task->checked_if_empty);
         squares_any(rest);) {
        add_net_threat_rule(formula, squares_pop(&rest));
        if (!charge_literals(formula, search, &paid)) {
            return false;
        }
    }
    return true;
}
