// Writes a task as clauses. Threats arrive at a cell through chains of gates, one for each
// direction and colour; unary counters sum them, and the pieces of each sort.
#include "puzzles/threat/solve/sat_encode.h"

#include "puzzles/base/rng.h"

enum {
    YES = 1, // A variable that is always true.
    NO = -1,
    TERMS_MAX = DIRECTIONS + CELLS,
    LITERALS_A_NODE = 8,
};

// A number in unary: above[i] says that it is above i.
struct counter {
    int size;
    int above[TERMS_MAX];
};

static void add_literal(struct threat_formula *formula, int literal) {
    formula->add(formula->sink, literal);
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

static int both(struct threat_formula *formula, int a, int b) {
    const int left = a < b ? a : b;
    const int right = a < b ? b : a;
    if (a == NO || b == NO || a == -b) {
        return NO;
    }
    if (a == YES || b == YES || a == b) {
        return a == YES ? b : a;
    }
    const uint64_t key = (uint64_t)(uint32_t)left << 32 | (uint32_t)right;
    struct gate *gate = &formula->gates[rng_mix(key) % GATE_SLOTS];
    if (gate->left != left || gate->right != right) {
        *gate = (struct gate){left, right, ++formula->variables};
        add_clause(formula, -gate->out, a, NO);
        add_clause(formula, -gate->out, b, NO);
        add_clause(formula, gate->out, -a, -b);
    }
    return gate->out;
}

static int either(struct threat_formula *formula, int a, int b) {
    return -both(formula, -a, -b);
}

static int at_least(const struct counter *counter, int number) {
    return number <= 0 ? YES : number > counter->size ? NO : counter->above[number - 1];
}

// Counts true terms up to `most`, which then stands for that many or more.
static void count_terms(struct threat_formula *formula, const int *terms, int count, int most,
                        struct counter *sum) {
    sum->size = count < most ? count : most;
    if (sum->size <= 0 || count == 1) {
        sum->above[0] = count == 1 ? terms[0] : NO;
        return;
    }
    struct counter left;
    struct counter right;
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

static void add_contents(struct threat_formula *formula, uint8_t cell) {
    const struct threat_task *task = formula->task;
    if (!squares_has(task->stands, cell)) {
        for (int sort = 0; sort < task->sort_end; sort++) {
            formula->holds[sort][cell] = sort == SORT_EMPTY ? YES : NO;
        }
        return;
    }
    for (int sort = 0; sort < task->sort_end; sort++) {
        formula->holds[sort][cell] = ++formula->variables;
        for (int other = 0; other < sort; other++) {
            add_clause(formula, -formula->holds[sort][cell], -formula->holds[other][cell], NO);
        }
    }
    for (int sort = 0; sort < task->sort_end; sort++) {
        add_literal(formula, formula->holds[sort][cell]);
    }
    add_literal(formula, 0);
}

static void add_count(struct threat_formula *formula, int sort) {
    const struct threat_task *task = formula->task;
    // Of the empty cells and the occupied, count the fewer.
    const bool turned = sort == SORT_EMPTY && task->pieces < task->sorts[sort].count;
    const int wanted = turned ? task->pieces : task->sorts[sort].count;
    int terms[CELLS];
    int count = 0;
    for (struct squares rest = task->stands; squares_any(rest);) {
        terms[count++] = (turned ? -1 : 1) * formula->holds[sort][squares_pop(&rest)];
    }
    struct counter sum;
    count_terms(formula, terms, count, wanted + 1, &sum);
    add_clause(formula, at_least(&sum, wanted), NO, NO);
    add_clause(formula, -at_least(&sum, wanted + 1), NO, NO);
}

// Whether a regular piece threatens `to` along one direction. `ranges` has each sort's range there.
static int arrives(struct threat_formula *formula, const struct cell_direction *direction,
                   const uint8_t *ranges, uint8_t to, int leaps) {
    const int from = to - direction->offset;
    if (from < 0 || from >= CELL_NOWHERE || direction->next[from] != to) {
        return NO;
    }
    int here = NO;
    bool farther = false;
    // Riders first, so that the cells of one line share their gates.
    for (int sort = 1; sort < formula->task->sort_end; sort++) {
        if (ranges[sort] > leaps) {
            here = either(formula, here, formula->holds[sort][from]);
            farther = true;
        }
    }
    if (farther) {
        const int behind = arrives(formula, direction, ranges, (uint8_t)from, leaps + 1);
        here = either(formula, here, both(formula, formula->holds[SORT_EMPTY][from], behind));
    }
    for (int sort = 1; sort < formula->task->sort_end; sort++) {
        here = ranges[sort] == leaps ? either(formula, here, formula->holds[sort][from]) : here;
    }
    return here;
}

static int route_is_open(struct threat_formula *formula, const struct route *route) {
    const int *empty = formula->holds[SORT_EMPTY];
    int none = YES;
    int one = NO;
    for (struct squares rest = route->screen; squares_any(rest);) {
        const int vacant = empty[squares_pop(&rest)];
        one = either(formula, both(formula, one, vacant), both(formula, none, -vacant));
        none = both(formula, none, vacant);
    }
    int open = squares_any(route->screen) ? one : YES;
    for (struct squares rest = route->clear; squares_any(rest);) {
        open = both(formula, open, empty[squares_pop(&rest)]);
    }
    return open;
}

// Whether a piece of one colour that is not regular stands on `from` and threatens `to`.
static int threatens_by_route(struct threat_formula *formula, int sign, uint8_t from, uint8_t to) {
    int any = NO;
    for (int sort = 1; sort < formula->task->sort_end; sort++) {
        const struct piece_geometry *shape = formula->task->sorts[sort].shape;
        if (shape->regular || shape->sign != sign) {
            continue;
        }
        int open = NO;
        for (uint32_t i = shape->first[from]; i < shape->first[from + 1]; i++) {
            if (shape->routes[i].to == to) {
                open = either(formula, open, route_is_open(formula, &shape->routes[i]));
            }
        }
        any = either(formula, any, both(formula, formula->holds[sort][from], open));
    }
    return any;
}

// The threats that one colour may have on a cell, and the pieces that it has.
struct side {
    int pieces;
    int count;
    int terms[TERMS_MAX];
};

static void add_term(struct side *side, int term) {
    if (term != NO) {
        side->terms[side->count++] = term;
    }
}

static void list_threats(struct threat_formula *formula, int sign, uint8_t to, struct side *side) {
    const struct threat_task *task = formula->task;
    uint8_t ranges[DIRECTIONS][SORTS] = {{0}};
    uint64_t used = 0;
    side->pieces = 0;
    side->count = 0;
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct piece_geometry *shape = task->sorts[sort].shape;
        side->pieces += shape->sign == sign ? task->sorts[sort].count : 0;
        for (size_t i = 0; shape->sign == sign && i < shape->beam_count; i++) {
            ranges[shape->beams[i].index][sort] = shape->beams[i].range;
            used |= (uint64_t)1 << shape->beams[i].index;
        }
    }
    for (; used != 0; used &= used - 1) {
        const int direction = __builtin_ctzll(used);
        add_term(side, arrives(formula, &task->geometry->directions[direction], ranges[direction],
                               to, 1));
    }
    for (struct squares rest = task->stands; !task->regular && squares_any(rest);) {
        add_term(side, threatens_by_route(formula, sign, squares_pop(&rest), to));
    }
}

static int least_of(int a, int b) {
    return a < b ? a : b;
}

static void add_balance(struct threat_formula *formula, uint8_t cell) {
    const struct threat_task *task = formula->task;
    const int wanted = task->wanted[cell];
    const int excused = squares_has(task->soft, cell) ? -formula->holds[SORT_EMPTY][cell] : NO;
    struct side white;
    struct side black;
    list_threats(formula, 1, cell, &white);
    list_threats(formula, -1, cell, &black);
    // Black's threats lie between these two in any solution, and White's `wanted` higher.
    const int least = wanted < 0 ? -wanted : 0;
    const int most =
        least_of(least_of(black.count, black.pieces), least_of(white.count, white.pieces) - wanted);
    if (most < least) {
        add_clause(formula, excused, NO, NO);
        return;
    }
    struct counter whites;
    struct counter blacks;
    count_terms(formula, white.terms, white.count, most + wanted + 1, &whites);
    count_terms(formula, black.terms, black.count, most + 1, &blacks);
    for (int number = least; number <= most; number++) {
        add_clause(formula, excused, -at_least(&blacks, number),
                   at_least(&whites, number + wanted));
        add_clause(formula, excused, at_least(&blacks, number),
                   -at_least(&whites, number + wanted));
    }
    add_clause(formula, excused, -at_least(&blacks, most + 1), NO);
    add_clause(formula, excused, -at_least(&whites, most + wanted + 1), NO);
}

static bool spend_literals(struct threat_formula *formula, struct search *search, uint64_t *paid) {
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
        if (!spend_literals(formula, search, &paid)) {
            return false;
        }
    }
    for (int sort = 0; sort < task->sort_end; sort++) {
        add_count(formula, sort);
        if (!spend_literals(formula, search, &paid)) {
            return false;
        }
    }
    for (struct squares rest = squares_or(task->firm, task->soft); squares_any(rest);) {
        add_balance(formula, squares_pop(&rest));
        if (!spend_literals(formula, search, &paid)) {
            return false;
        }
    }
    return true;
}
