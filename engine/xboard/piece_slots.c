// Assigns XBoard's piece types to figures, buttons and tiles.
#include "engine/xboard/piece_slots.h"

#include <assert.h>

// In the order of XBoard 4.9.1.
// clang-format off
static const char *const SLOT_NAMES[SLOT_COUNT] = {
    "Pawn", "Knight", "Bishop", "Rook", "Queen", "Advisor", "Elephant", "Archbishop", "Marshall",
    "Gold", "Commoner", "Canon", "Nightrider", "CrownedBishop", "CrownedRook", "Crown",
    "Chancellor", "Hawk", "Lance", "Cobra", "Unicorn", "Lion", "Sword", "Zebra", "Camel", "Tower",
    "Wolf", "Hat", "Duck", "Lance", "Dragon", "Gnu", "Cub", "LShield", "Pegasus", "Wizard",
    "Copper", "Iron", "Viking", "Flag", "Axe", "Dolphin", "Leopard", "Claw", "Left", "Butterfly",
    "PromoBishop", "PromoRook", "HCrown", "RShield", "Prince", "Phoenix", "Kylin", "Drunk", "Right",
    "GoldPawn", "GoldKnight", "PromoHorse", "PromoDragon", "GoldLance", "GoldSilver", "HSword",
    "PromoSword", "PromoHSword", "Princess",
};
// clang-format on

enum {
    LION_SLOT = 21,         // It has rules of its own.
    ZEBRA_SLOT = 23,        // WinBoard gives it the knight's outline.
    SECOND_LANCE_SLOT = 29, // It shares the first one's file.
    CUB_SLOT = 32,          // In WinBoard it shares the Lion's files.
    ORTHODOX_FIGURES = 6,
};

static_assert(2 * SLOT_FIGURE_COUNT + BUTTON_COUNT <= SLOT_COUNT - 3, "White's slots must suffice");
static_assert(TILE_COUNT <= SLOT_COUNT - 2, "Black's slots must suffice");
static_assert(SLOT_FIGURE_COUNT >= (int)PIECE_LETTERS, "a variant's pieces must all differ");

// Slots whose own picture suits a figure of another name, for when XBoard lacks our pictures.
static const struct {
    const char *figure;
    const char *slot;
} SIMILAR_SLOTS[] = {
    {"king", "Prince"},  {"cannon", "Canon"},     {"ferz", "Advisor"},
    {"wazir", "Gold"},   {"dabbaba", "Tower"},    {"missionary", "CrownedBishop"},
    {"amazon", "Crown"}, {"champion", "LShield"},
};

const char *piece_slots_name(size_t slot) {
    return SLOT_NAMES[slot];
}

static size_t find_figure(const struct piece_slots *slots, struct figure figure) {
    size_t index = 0;
    while (index < slots->figure_count &&
           (slots->figures[index].figure.letter != figure.letter ||
            strcmp(slots->figures[index].figure.name, figure.name) != 0)) {
        index++;
    }
    return index;
}

static void add_figure(struct piece_slots *slots, struct figure figure) {
    if (slots->figure_count < SLOT_FIGURE_COUNT &&
        find_figure(slots, figure) == slots->figure_count) {
        slots->figures[slots->figure_count++].figure = figure;
    }
}

static void add_variant(struct piece_slots *slots, const struct variant *variant) {
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i]) {
            add_figure(slots, figure_for(variant, variant->pieces[i]->letter));
        }
    }
}

// The free slot that looks like the figure, or SLOT_COUNT.
static uint8_t similar_slot(const char *name, const bool taken[SLOT_COUNT]) {
    for (size_t i = 0; i < LENGTH(SIMILAR_SLOTS); i++) {
        if (strcmp(name, SIMILAR_SLOTS[i].figure) == 0) {
            name = SIMILAR_SLOTS[i].slot;
        }
    }
    uint8_t slot = 0;
    while (slot < SLOT_COUNT && (taken[slot] || !ascii_equal(name, SLOT_NAMES[slot]))) {
        slot++;
    }
    return slot;
}

static uint8_t take_slot(bool taken[SLOT_COUNT]) {
    uint8_t slot = 0;
    while (slot + 1 < SLOT_COUNT && taken[slot]) {
        slot++;
    }
    taken[slot] = true;
    return slot;
}

void piece_slots_choose(struct piece_slots *slots, const struct game *game) {
    *slots = (struct piece_slots){0};
    for (size_t i = 0; i < ORTHODOX_FIGURES; i++) {
        add_figure(slots, figure_at(i));
    }
    // Users' variants come last in the set, and have the first claim.
    for (size_t i = game->variants.count; i-- > 0;) {
        add_variant(slots, game->variants.items[i]);
    }
    for (size_t i = 0; figure_at(i).name; i++) {
        add_figure(slots, figure_at(i));
    }
    assert(slots->figure_count == SLOT_FIGURE_COUNT);

    bool taken[SLOT_COUNT] = {[LANCE_SLOT] = true, [LION_SLOT] = true, [SECOND_LANCE_SLOT] = true};
    struct piece_slots_figure *const end = slots->figures + slots->figure_count;
    for (struct piece_slots_figure *each = slots->figures; each < end; each++) {
        each->slot[0] = similar_slot(each->figure.name, taken);
        if (each->slot[0] < SLOT_COUNT) {
            taken[each->slot[0]] = true;
        }
    }
    const bool has_zebra = taken[ZEBRA_SLOT];
    taken[ZEBRA_SLOT] = true;
    for (struct piece_slots_figure *each = slots->figures; each < end; each++) {
        if (each->slot[0] == SLOT_COUNT) {
            each->slot[0] = take_slot(taken);
        }
    }
    for (struct piece_slots_figure *each = slots->figures; each < end; each++) {
        each->slot[1] = take_slot(taken);
    }
    taken[ZEBRA_SLOT] = has_zebra;
    for (size_t i = 0; i < BUTTON_COUNT; i++) {
        slots->button_slot[i] = take_slot(taken);
    }
}

void piece_slots_find_figures(const struct piece_slots *slots, const struct variant *variant,
                              uint8_t figures[PIECE_LETTERS]) {
    bool used[SLOT_FIGURE_COUNT + 1] = {0};
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = variant->pieces[i];
        figures[i] = piece ? (uint8_t)find_figure(slots, figure_for(variant, piece->letter)) : 0;
        used[figures[i]] |= piece != NULL;
    }
    uint8_t spare = SLOT_FIGURE_COUNT - 1;
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (figures[i] == SLOT_FIGURE_COUNT) {
            while (spare > 0 && used[spare]) {
                spare--;
            }
            figures[i] = spare;
            used[spare] = true;
        }
    }
}

enum button piece_slots_button_in(const struct piece_slots *slots, size_t slot) {
    enum button button = 0;
    while (button < BUTTON_COUNT && slots->button_slot[button] != slot) {
        button++;
    }
    return button;
}

uint8_t piece_slots_for_tile(size_t tile) {
    // In WinBoard, the outline of the chessman in White's slot would show round the cross.
    size_t slot = tile == TILE_IMPERFECT ? LANCE_SLOT : tile == LANCE_SLOT ? TILE_IMPERFECT : tile;
    slot += slot >= SECOND_LANCE_SLOT;
    return (uint8_t)(slot + (slot >= CUB_SLOT));
}

enum target_state piece_slots_target_state(int target, int count) {
    if (count == target) {
        return TARGET_MET;
    }
    return count < target ? TARGET_TOO_FEW : TARGET_TOO_MANY;
}

size_t piece_slots_target_tile(int target, enum target_state state) {
    const bool drawn = target >= -TILE_TARGET_MAX && target <= TILE_TARGET_MAX;
    const int row = TILE_TARGET_MAX + (drawn ? target : TILE_TARGET_MAX + 1);
    return TILE_TARGETS + (size_t)row * TARGET_STATE_COUNT + state;
}
